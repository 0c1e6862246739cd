"""This module gives Prometheus the bot's own counters, which are read only when scraped."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import accumulate
from typing import Any

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from bot.client import BlackjackBot
from bot.model.tables.table import TableView
from bot.storage.backups import newest_age
from bot.ui.interactions.waits import BOUNDS

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class Metrics(Collector):
    def __init__(self, current_bot: Callable[[], BlackjackBot | None]) -> None:
        self._current_bot = current_bot
        self._registry = CollectorRegistry()
        self._registry.register(self)
        ProcessCollector(registry=self._registry)

    def page(self) -> bytes:
        return generate_latest(self._registry)

    def collect(self) -> Iterator[Metric]:
        bot = self._current_bot()
        yield _gauge("standby", "1 while waiting to take over.", bot is None)
        if bot is None:
            return
        gate, casino = bot.gate, bot.casino
        yield _counter("interactions", "Interactions received.", "outcome", gate.outcomes)
        yield _counter("discord_errors", "Discord's HTTP errors.", "status", bot.discord_errors)
        yield _gauge("interactions_waiting", "Interactions not yet answered.", gate.waiting)
        yield _gauge("shards_connected", "Connected shards.", len(bot.connections.connected))
        yield _gauge(
            "live_tables", "Tables with a clock running.", casino.games.count_waiting(TableView)
        )
        yield _gauge("queue_depth", "Jobs waiting to write.", casino.database.writer.depth)
        with suppress(OSError):  # the other figures do not need the folder of backups
            if (age := newest_age(casino.database.path, time.time())) is not None:
                yield _gauge("backup_age_seconds", "The age of the newest backup.", round(age))
        bounds = map(floatToGoString, BOUNDS)
        yield HistogramMetricFamily(
            "blackjack_wait_seconds",
            "From an interaction's creation until Discord took its first response.",
            buckets=list(zip(bounds, accumulate(gate.waits.counts), strict=True)),
            sum_value=gate.waits.total_seconds,
        )


def _gauge(name: str, meaning: str, value: int) -> Metric:
    return GaugeMetricFamily(f"blackjack_{name}", meaning, value)


def _counter(name: str, meaning: str, label: str, counts: Mapping[Any, int]) -> Metric:
    family = CounterMetricFamily(f"blackjack_{name}", meaning, labels=[label])
    for key, count in counts.items():
        family.add_metric([str(key)], count)
    return family

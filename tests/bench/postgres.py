"""What PostgreSQL costs the bot, next door and across a network."""

import statistics
import subprocess
import sys
import time
from contextlib import contextmanager

import psycopg

from tests.bench.load import BOT, TURNS, measure
from tests.bench.report import report, report_lateness
from tests.postgres import find_program, fresh_database, running_cluster


@contextmanager
def _delayed(url, port):
    command = [sys.executable, "-m", "tests.bench.delay", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as proxy:
        try:
            yield url.replace(f":{port}/", f":{int(proxy.stdout.readline())}/")
        finally:
            proxy.kill()


def _round_trip_ms(url):
    seconds = []
    with psycopg.connect(url, autocommit=True) as db:
        for _ in range(200):
            asked = time.perf_counter()
            db.execute("SELECT 1")
            seconds.append(time.perf_counter() - asked)
    return 1000 * statistics.median(seconds)


async def _cpu(cluster, tables=400, seconds=10):
    turns = []
    for _ in range(TURNS):
        with fresh_database(cluster.url) as url:
            file, server = [await measure(BOT, tables, 1.5, seconds, on) for on in ("", url)]
        turns.append((server.cpu_ms / file.cpu_ms, server.cpu_ms, file.cpu_ms))
    turns.sort()
    ratio, server_ms, file_ms = turns[TURNS // 2]
    detail = f"{server_ms:.2f} ms, SQLite {file_ms:.2f} ms; {turns[0][0]:.2f}-{turns[-1][0]:.2f}×"
    report(f"CPU per click on PostgreSQL, {tables} tables", ratio, 2, "×", detail)


async def _far_away(cluster, tables=500, seconds=45):
    with fresh_database(cluster.url) as direct, _delayed(direct, cluster.port) as url:
        report("Round trip to a distant PostgreSQL", _round_trip_ms(url), unit=" ms")
        played = await measure(BOT, tables, 3, seconds, url)
    report_lateness(f"Late or unanswered clicks with it, {tables} tables", played)


async def postgres():
    if not find_program("initdb"):
        print("PostgreSQL is not installed, so its part is skipped.")
        return
    with running_cluster() as cluster:
        await _cpu(cluster)
        await _far_away(cluster)

"""SimCord with long timers that only the test can move."""

import simcord

LONGEST_REAL_SECONDS = 2


class Env(simcord.Env):
    """SimCord also fires a timer once that much real time has passed. On a slow machine that
    moves the clock under a test, and one that is due just as an action gives up fails it.
    """

    def __init__(self, bot):
        super().__init__(bot, shard_count=1, settle_timeout=20)

    def _schedule_timer(self, record, *rest):
        if record.when - self._virtual_time <= LONGEST_REAL_SECONDS:
            super()._schedule_timer(record, *rest)

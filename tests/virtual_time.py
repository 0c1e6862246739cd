"""SimCord with long timers that only the test can move."""

import simcord

LONGEST_REAL_SECONDS = 2


class Env(simcord.Env):
    """SimCord also fires a timer once that much real time has passed. On a slow machine that
    moves the clock under a test, and one that is due just as an action gives up fails it.
    """

    def __init__(self, bot):
        super().__init__(bot, shard_count=1, settle_timeout=20)

    async def _settle_internal(self, **options):
        # SimCord does not see a database's thread finish, and looks again only every 50 ms.
        await super()._settle_internal(**options | {"idle": 0.004})

    def _schedule_timer(self, record, *rest):
        if record.when - self._virtual_time <= LONGEST_REAL_SECONDS:
            super()._schedule_timer(record, *rest)

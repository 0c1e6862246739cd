"""The real command, except that it calls a monitor often, and every rate limit is a long one."""

from bot import cli, client
from bot.hosting import heartbeat, run


def _hurried(*arguments, **options):
    bot = client.BlackjackBot(*arguments, **options)
    bot.http.max_ratelimit_timeout = 0.01  # its constructor takes nothing under 30 s
    return bot


def main():
    heartbeat._EVERY_SECONDS = 0.05
    run.BlackjackBot = _hurried
    cli.main()

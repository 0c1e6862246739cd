"""The real bot on a throwaway database, in a browser."""

from bot.demo.server import demo_server

__all__ = ["demo_server"]

"""The demo runs the real bot on a throwaway database, and shows it in a browser."""

from bot.demo.server import demo_server

__all__ = ["demo_server"]

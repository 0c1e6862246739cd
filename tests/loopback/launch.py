"""Runs `module:function` with discord.py pointed at 127.0.0.1: launch PORT TARGET [ARGS]."""

import pkgutil
import sys

if __name__ == "__main__":
    import discord
    import yarl

    port, target = sys.argv.pop(1), sys.argv.pop(1)
    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway/")
    pkgutil.resolve_name(target)()

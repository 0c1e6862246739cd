"""An upload to `/casino import`, which the bot fetches from a server of its own on 127.0.0.1."""

from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.test_utils import RawTestServer

_SUBCOMMAND, _ATTACHMENT = 1, 11


@asynccontextmanager
async def uploading(seat, data):
    async def download(request):
        return web.Response(body=data)

    async with RawTestServer(download, host="127.0.0.1") as server:
        url = str(server.make_url("/balances.csv"))
        file = {"id": "7", "filename": "b.csv", "size": len(data), "url": url, "proxy_url": url}
        option = {"name": "file", "type": _ATTACHMENT, "value": "7"}
        command = [{"name": "import", "type": _SUBCOMMAND, "options": [option]}]
        yield await seat.send_command("casino", command, {"attachments": {"7": file}})

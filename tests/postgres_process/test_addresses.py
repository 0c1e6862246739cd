"""DATABASE_URL as providers print it, and through a real PgBouncer."""

import asyncio
import os
import shutil
import socket
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from yarl import URL

from tests.loopback.process import until
from tests.postgres_process.support import dealt, hit, query, standing_by

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
needs_pgbouncer = pytest.mark.skipif(not PGBOUNCER, reason="needs PgBouncer")


@asynccontextmanager
async def pooler_to(url, port, *settings):
    def listens():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    target = URL(url)
    lines = ["[databases]", f"* = host={target.host} port={target.port}", "[pgbouncer]"]
    lines += ["listen_addr = 127.0.0.1", f"listen_port = {port}", "unix_socket_dir ="]
    lines += ["auth_type = scram-sha-256", "auth_file = users", *settings]
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "users").write_text(f'"{target.user}" "{target.password}"\n')
        Path(folder, "pooler.ini").write_text("\n".join(lines) + "\n")
        user = "nobody" if os.geteuid() == 0 else None  # PgBouncer will not run as root
        pooler = await asyncio.create_subprocess_exec(
            PGBOUNCER, "pooler.ini", cwd=folder, user=user
        )
        try:
            await until(listens)
            yield str(target.with_port(port))
        finally:
            pooler.kill()
            await pooler.wait()


async def test_a_url_with_a_driver_and_its_parameters_is_used(new_bot, discord, url, books):
    printed = url.replace("://", "+asyncpg://") + "?pgbouncer=true&supa=base-pooler.x"
    bot = await new_bot(DATABASE_URL=f"psql '{printed}'").start()
    await dealt(discord, 1)
    assert not bot.path.exists() and books().accounts == 1


async def test_an_unusable_url_is_refused_unless_there_is_a_casino(new_bot):
    bot, unusable = new_bot(DATABASE_URL=""), "${{Postgres.DATABASE_URL}}"
    code, output = await bot.command(DATABASE_URL=unusable, DISCORD_TOKEN="wrong")
    assert (code, "not a PostgreSQL URL" in output, bot.path.exists()) == (1, True, False)
    await (await bot.start()).kill()
    bot.environment["DATABASE_URL"] = unusable
    assert "still using its existing data" in (await bot.start()).log


@needs_pgbouncer
@pytest.mark.parametrize("setting", ["default_pool_size = 1", "server_round_robin = 1"])
async def test_a_transaction_pooler_is_refused(new_bot, url, unused_tcp_port, setting):
    async with pooler_to(url, unused_tcp_port, "pool_mode = transaction", setting) as pooled:
        for command in ("doctor", "run"):
            code, output = await new_bot(DATABASE_URL=pooled).command(command)
            assert code == 1 and "transaction pooler" in output and "direct URL" in output
    assert query(url, "SELECT to_regclass('meta')") == [(None,)]


@needs_pgbouncer
async def test_a_session_pooler_serves(new_bot, discord, url, unused_tcp_port):
    async with pooler_to(url, unused_tcp_port, "pool_mode = session") as pooled:
        await new_bot(DATABASE_URL=pooled).start()
        await standing_by(new_bot(DATABASE_URL=pooled))
        await hit(await dealt(discord, 1))

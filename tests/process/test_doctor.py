"""`blackjack-bot doctor`."""

import os

from bot.config import Config
from bot.hosting.doctor.redaction import Redactor
from tests.loopback.process import until
from tests.loopback.server import SERVER, TOKEN
from tests.process.test_command_line import sql


async def test_a_first_run_changes_nothing(unstarted, discord):
    writes = discord.fail("^(PUT|POST|PATCH|DELETE) ")
    discord.emoji.pop()
    code, output = await unstarted.command("doctor")
    assert (code, writes.hits, list(unstarted.folder.iterdir())) == (0, 0, []), output
    assert "missing card emoji (1 of" in output


async def test_it_names_each_fault_and_no_secret(ann, bot, discord):
    (backup,) = await until(lambda: list(bot.folder.glob("data/backups/*.db.gz")))
    await bot.kill()
    os.utime(backup, (0, 0))
    sql(bot.path, "UPDATE accounts SET chips = chips + 1")
    discord.skew = 600
    discord.settings["interactions_endpoint_url"] = "https://example.invalid/private"
    discord.settings["install_params"] = {"scopes": ["applications.commands"]}
    discord.global_commands.append({"name": "launch", "type": 4})
    code, output = await bot.command("doctor")
    assert code == 1
    for subject in ("Endpoint URL", "Install link", "Activities", "Database", "Backup"):
        assert f"PROBLEM {subject}" in output
    assert "seconds behind Discord's" in output
    assert not any(private in output for private in (TOKEN, "user 1", str(SERVER), "private"))
    sql(bot.path, "UPDATE accounts SET chips = chips - 1")


async def test_leftovers_go_only_when_asked(unstarted, discord):
    discord.server_commands[SERVER] = [{"name": "daily"}]
    code, output = await unstarted.command("doctor")
    assert (code, "/daily in 1 server" in output) == (1, True)
    assert discord.server_commands[SERVER]
    code, output = await unstarted.command("doctor", "--remove-leftovers")
    assert (code, discord.server_commands[SERVER]) == (0, []), output


async def test_a_bad_token_does_not_stop_the_other_checks(unstarted):
    home = str(unstarted.folder)
    code, output = await unstarted.command("doctor", DISCORD_TOKEN="wrong", HOME=home)
    assert (code, "rejected the token" in output, "~/data" in output) == (1, True, True)
    assert home not in output


def test_secrets_are_redacted():
    config = Config(_env_file=None, discord_token=TOKEN, database_url="postgres://a:p%40ss@db/x")
    text = Redactor(config).redact(f"{TOKEN} p%40ss p@ss {SERVER}")
    assert text == "<secret> <secret> <secret> <id>"

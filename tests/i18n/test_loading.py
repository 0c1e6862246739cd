"""A catalogue is read when it is first needed, and English stands in for what is wrong with it."""

import pytest

from bot.i18n.languages import SHIPPED, Languages
from bot.i18n.message import Plural, Term
from tests.catalogues import empty, write


def german(folder, *entries):
    catalogue = empty("de")
    catalogue.add("Saved.", "Gespeichert.")
    for english, translated, options in entries:
        catalogue.add(english, translated, **options)
    write(catalogue, folder)
    return Languages(folder)


@pytest.mark.parametrize(
    "wrong", ["", "Hallo", "Hallo {wer}", "Hallo {who", "{who} {0}", "{who:d}", "{who.real}"]
)
def test_a_bad_entry_is_english_and_the_rest_is_not(tmp_path, wrong):
    t = german(tmp_path, ("Hello {who}", wrong, {})).translator("de")
    assert (t("Hello {who}", who="Bo"), t("Saved.")) == ("Hello Bo", "Gespeichert.")


def test_so_is_one_that_is_missing_outdated_half_done_or_too_long(tmp_path):
    t = german(
        tmp_path,
        ("Old", "Alt", {"flags": ["fuzzy"]}),
        (("{count} day", "{count} days"), ("{count} Tag", ""), {}),
        ("Hit", "x" * 81, {"context": "button"}),
    ).translator("de")
    days = Plural("{count} day", "{count} days", 1_000)
    shown = [t("New"), t("Old"), t(days), t(Term("button", "Hit"))]
    assert shown == ["New", "Old", "1.000 days", "Hit"]


def test_a_damaged_file_is_english_and_is_logged_once(tmp_path, caplog):
    (tmp_path / "de.po").write_bytes(b"msgid \xff\xfe")
    languages = Languages(tmp_path)
    assert [languages.translator("de")("Saved.") for _ in range(2)] == ["Saved."] * 2
    (warning,) = caplog.messages
    assert "de.po" in warning


def test_a_file_is_read_as_a_windows_editor_saves_it(tmp_path):
    languages, file = german(tmp_path), tmp_path / "de.po"
    file.write_text(file.read_text(), "utf-8-sig", newline="\r\n")
    assert languages.translator("de")("Saved.") == "Gespeichert."


@pytest.mark.parametrize("name", ["de (copy)", "._de", "de.old", "pt-PT", "messages", "xx", "en"])
def test_a_file_that_is_named_for_no_language_is_ignored(tmp_path, caplog, name):
    (tmp_path / f"{name}.po").touch()
    assert german(tmp_path).codes == ("en", "de")
    assert f"{name}.po" in caplog.text


async def test_the_bet_form_opens_whatever_its_translation(open_room, database, tmp_path):
    languages = german(
        tmp_path,
        ("100, 2.5k, 25%, half or all", "x" * 101, {}),
        ("From {least} to {most}.", "{least} {most}" + "x" * 100, {}),
        ("Bet (you have {balance})", "{balance}" * 5, {"context": "form's title or label"}),
    )
    async with open_room(database, languages=languages) as room:
        await room.admin.slash("casino economy", starting_chips="1b")
        room.locale = "de"
        await room.ann.slash("blackjack")
        assert "1.500" in (await room.ann.join("1,5k")).public


def test_a_language_whose_file_is_gone_is_english(tmp_path):
    assert Languages(tmp_path).translator("de")("Saved.") == "Saved."


def test_a_file_is_read_at_its_first_use_and_not_again(tmp_path):
    languages, file = german(tmp_path), tmp_path / "de.po"
    file.write_text(file.read_text().replace("Gespeichert", "Gesichert"))
    assert languages.translator("de")("Saved.") == "Gesichert."
    file.unlink()
    assert languages.translator("de", "Gold")("Saved.") == "Gesichert."


def test_discords_locales_get_the_nearest_language():
    nearest = {"es-419": "es", "es-ES": "es", "pt-BR": "pt_BR", "zh-CN": "zh_CN", "en-GB": "en"}
    nearest |= {"zh-TW": "en", "uk": "en"}
    assert {locale: SHIPPED.nearest(locale) for locale in nearest} == nearest

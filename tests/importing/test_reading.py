import hashlib
import io
import json
import tracemalloc
import zipfile

import pytest

from bot.importing.reading import read_file
from bot.importing.records import Options
from bot.model.admin.imports import MOST_LISTED, Cause
from bot.model.refusal import Refusal

SERVER, ZOE, MAX = 910000000000000123, 310000000000004567, 1310000000000007891


def read(data):
    return read_file(data, Options(SERVER, 1))


def rows(data):
    return read(data).rows(0, 10)


def zipped(name, content):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return packed.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32-le", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        f"user_id,name,amount\n{ZOE},Zoé,1234\n{MAX},Jörg,5\n",
        f"Our coins, in May\r\n\r\nBALANCE;Name;ID\r\n1.234;Zoé;{ZOE}\r\n;;\r\n5;Jörg;{MAX}",
        f"rank\tid\tname\tgold\n1\t'{ZOE}\tZoé\t1 234\n2\t<@{MAX}>\tJörg\t5,00\n",
        f'id,name,cash,bank,total\n{ZOE},Zoé,1,1,"1,234"\n{MAX},Jörg,1,4,$5\n',
        f"guild_id,id,name,coins\n{SERVER},{ZOE},Zoé,1234\n{ZOE},{MAX},x,9\n{SERVER},{MAX},Jörg,5",
    ],
)
def test_a_sheet_reads_the_same_however_it_is_saved(text, encoding):
    assert rows(text.encode(encoding)) == [(ZOE, "Zoé", 1234), (MAX, "Jörg", 5)]


def test_a_bare_comma_in_an_amount_is_not_misread():
    reading = read(f"id,amount\n{ZOE},1,234\n{MAX},5".encode())
    assert reading.remarks.counts == {Cause.EXTRA_CELLS: 1}


def test_a_stray_null_is_ignored():
    text = f"user_id,name,amount\n{ZOE},Zo\0e,1234\n{MAX},a name that is rather long,5\n" * 3
    assert rows(text.encode())[0] == (ZOE, "Zoe", 1234)


def test_red_gives_this_server_unless_its_bank_is_global():
    members = {SERVER: {ZOE: {"name": "Zoé", "balance": 7.0}}, 5: {MAX: {"balance": 1}}}
    bank = {"MEMBER": members, "USER": {MAX: {"balance": 2**63 - 1}}}
    assert rows(json.dumps({"384734293238749": bank}).encode()) == [(ZOE, "Zoé", 7)]
    bank["GLOBAL"] = {"is_global": True}
    assert rows(json.dumps({"384734293238749": bank}).encode()) == [(MAX, "", 10**12)]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"id,amount\n1.31E+18,5", "rounded"),
        (b"id,amount\n1310000000000010000,5", "rounded"),
        (f"id,cash,bank\n{ZOE},1,2".encode(), "cash and bank could each be the amount"),
        (f'id,name,amount\n{ZOE},"a,1\n{MAX},b,2'.encode(), "quotation mark"),
        (b"name,amount\nann,5", "no column of Discord user IDs"),
        (b'[{"user_id": ', "broken"),
        (b'```json\n[{"user_id": 1}]\n```', "broken"),
        (f"id,amount\n{ZOE},5\n".encode() + b"," * 600_000, "line 3 is too long"),
        (b"[{}" + b",{}" * 900_000 + b"]", "too many values"),
        (b"SQLite format 3\0", "database"),
        (zipped("xl/workbook.xml", ""), "workbook"),
        (zipped("big.csv", b"0" * 21 * 2**20), "more than 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        rows(data)


@pytest.mark.parametrize(
    ("top", "skipped"),
    [
        ("Name,Discord,Gold\nLee,,700\nKim,,900", {Cause.BAD_ID: 2}),
        ("Wer,Kennung,Gold\nLee,,700\nKim,n/a,lots", {Cause.BAD_ID: 2}),
        ("Name,Discord,Gold\nPlayer,,700\nTotal,none,\nKim", {Cause.BAD_ID: 3}),
        ("Name,Discord,Gold" + "\nLee,,700" * 500, {Cause.BAD_ID: 500}),
        ("Lee,,700\nKim,,900", {Cause.BAD_ID: 2}),
        ("Our gold, in May\nLee,,700\nName,Discord,Gold", {Cause.ABOVE_HEADINGS: 2}),
        (f"Server,{SERVER}\nName,Discord,Gold", {Cause.ABOVE_HEADINGS: 1}),
        ("Name,Discord,2024\nLee,,700\nName,Discord,2024", {Cause.BAD_ID: 2}),
        ("Currency,Coins\nWho,user_id,amount", {Cause.ABOVE_HEADINGS: 1}),
        ("Currency,Coins,\nName,Kennung,Gold", {Cause.ABOVE_HEADINGS: 1}),
        ("Our gold, in May, by Bob, final\nWer,Kennung,Gold", {Cause.ABOVE_HEADINGS: 1}),
        ("Lee,,700 gold", {Cause.BAD_ID: 1}),
        ("Lee,unknown,", {Cause.BAD_ID: 1}),
        (f"Server,{SERVER},2024\nName,Discord,Gold", {Cause.ABOVE_HEADINGS: 1}),
        (",Kennung,Gold", {}),
    ],
    ids=range(15),
)
def test_every_row_is_imported_or_counted(top, skipped):
    reading = read(f"{top}\nZoé,{ZOE},1234\nJörg,{MAX},5".encode())
    assert [(who, amount) for who, _, amount in reading.rows(0, 9)] == [(ZOE, 1234), (MAX, 5)]
    assert reading.remarks.counts == skipped


def test_headings_that_were_sorted_in_among_the_rows_cost_none_of_them():
    reading = read(f"Jörg,{MAX},5\nName,Discord,Gold\nZoé,{ZOE},1234".encode())
    assert list(reading.amounts) == [1234, 5]


@pytest.mark.parametrize("heading", ["Nickels", "Ornaments", "Nombre de jetons", "名声"])
def test_amounts_are_not_taken_for_names_by_a_word_in_their_heading(heading):
    assert rows(f"id,{heading}\n{ZOE},500".encode()) == [(ZOE, "", 500)]
    with pytest.raises(Refusal, match="could each be the amount"):
        rows(f"id,{heading},Wins\n{ZOE},500,3".encode())


@pytest.mark.parametrize("heading", ["Username", "Player", "Discord Name"])
def test_the_name_on_discord_comes_before_any_other(heading):
    text = f"Real Name,{heading},id,gold\nZoé Martin,zoe,{ZOE},7"
    assert rows(text.encode()) == [(ZOE, "zoe", 7)]


def test_a_name_may_be_a_number():
    assert rows(f"Discord Name,id,gold\n1337,{ZOE},7".encode()) == [(ZOE, "1337", 7)]


def test_a_row_without_its_server_is_not_called_another_servers():
    reading = read(f"server_id,id,coins\n{SERVER},{ZOE},1\n,{MAX},2".encode())
    assert reading.origin.rows_of_other_servers == 0
    assert reading.remarks.counts == {Cause.NO_SERVER: 1}


@pytest.mark.parametrize(
    "heading", ["Discord Name", "Player Name", "Nickname", "Discord", "Nombre"]
)
def test_names_are_read_under_any_usual_heading(heading):
    text = f"Server Name,{heading},Discord ID,Gold\nOurs,Zoé,{ZOE},7"
    assert rows(text.encode()) == [(ZOE, "Zoé", 7)]


@pytest.mark.parametrize(
    ("written", "chips", "cause"),
    [
        ("1.5k", 1500, None),
        ("250 chips", 250, None),
        ("2 Million", 2_000_000, None),
        ("🪙 1,5K", 1500, None),
        ("2b", 2 * 10**9, None),
        ("5000b", 10**12, Cause.CAPPED),
        ("1.2345k", 1234, Cause.FRACTION),
        ("-1.5k", 0, Cause.DEBT),
        *((unclear, None, Cause.BAD_AMOUNT) for unclear in ("all", "50%", "1.500k", "5 cows")),
    ],
)
def test_amounts_are_read_as_typed_ones_are(written, chips, cause):
    reading = read(f"id;gold\n{ZOE};{written}\n{MAX};3k".encode())
    assert (dict(zip(reading.user_ids, reading.amounts, strict=True)).get(ZOE)) == chips
    assert list(reading.remarks.counts) == ([cause] if cause else [])


def test_the_first_of_an_id_counts_however_far_apart_they_are(monkeypatch):
    monkeypatch.setattr("bot.importing.sorting._LINES_A_RUN", 2)
    text = f"id,amount\n{MAX},9\n{ZOE},8\n{MAX},1\n{ZOE},2\n{ZOE + 1},3"
    assert rows(text.encode()) == [(ZOE, "", 8), (ZOE + 1, "", 3), (MAX, "", 9)]


def test_the_digest_is_that_of_earlier_releases():
    digest = hashlib.sha256(f"{ZOE}:8.5,{MAX}:9.0,".encode()).hexdigest()
    assert read(f"id,amount\n{MAX},9\n{ZOE},8.5".encode()).digest == digest


@pytest.mark.parametrize(("commas", "lines"), [(9_000, 1_000), (0, 50_000)])
@pytest.mark.slow
def test_memory_does_not_grow_with_empty_cells_or_skipped_rows(commas, lines):
    data = f"id,amount{',' * commas}\n{ZOE},5\n".encode() + b"x\n" * lines
    read(data[: commas + 40])  # loads the libraries
    tracemalloc.start()
    try:
        remarks = read(data).remarks
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 5 * 2**20
    assert remarks.counts == {Cause.BAD_ID: lines}
    assert len(remarks.listed[Cause.BAD_ID]) == min(lines, MOST_LISTED)

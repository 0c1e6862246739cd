import io
import json
import zipfile

import pytest

from bot.importing.reading import read_file
from bot.model.admin.imports import Cause
from bot.model.refusal import Refusal

SERVER, ZOE, MAX = 910000000000000123, 310000000000004567, 1310000000000007891


def rows(data):
    return read_file(data, SERVER, 1).rows(0, 10)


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
    reading = read_file(f"id,amount\n{ZOE},1,234\n{MAX},5".encode(), SERVER, 1)
    assert [remark.cause for remark in reading.remarks] == [Cause.EXTRA_CELLS]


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
        (b"name,amount\nann,5", "no column of Discord ids"),
        (b'[{"user_id": ', "broken"),
        (b'```json\n[{"user_id": 1}]\n```', "broken"),
        (b"SQLite format 3\0", "database"),
        (zipped("xl/workbook.xml", ""), "workbook"),
        (zipped("big.csv", b"0" * 21 * 2**20), "more than 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(data, cause):
    with pytest.raises(Refusal, match=cause):
        rows(data)

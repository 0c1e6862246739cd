"""This module unzips and decodes an upload's bytes into text."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from typing import NamedTuple

from bot.i18n.message import Message
from bot.model.admin.imports import MAX_FILE_MEGABYTES
from bot.model.refusal import Refusal

_MOST_BYTES = MAX_FILE_MEGABYTES * 2**20
_ZIP, _OLD_EXCEL, _SQLITE = b"PK", b"\xd0\xcf\x11\xe0", b"SQLite format 3"
_WORKBOOK_PARTS = {"[Content_Types].xml", "xl/workbook.xml", "content.xml"}
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError)
_UNICODE = (
    "utf-8-sig",
    "utf-8",
    *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")),
)
# What Windows saves in, by Discord's locale. A guess among them all often garbles names.
_CODE_PAGES = {
    **dict.fromkeys(("cs", "hr", "hu", "pl", "ro"), "cp1250"),
    **dict.fromkeys(("bg", "ru", "uk"), "cp1251"),
    "el": "cp1253",
    "tr": "cp1254",
    "lt": "cp1257",
    "vi": "cp1258",
    "th": "cp874",
    "ja": "cp932",
    "ko": "cp949",
    "zh-CN": "gb18030",
    "zh-TW": "big5",
}
_WORKBOOK = Message(
    "The bot can't read workbooks, such as `.xlsx` files. Format the user IDs as "
    "text, save the sheet as a CSV file, and upload the CSV file."
)


class Text(NamedTuple):
    """A text is decoded as it is read, as one emoji makes a whole string four times as large."""

    data: bytes
    encoding: str

    def open(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(self.data), self.encoding, "replace")

    def lines(self, longest: int) -> Iterator[str]:
        """Yield the lines without byte order marks or nulls. A longer line comes in pieces."""
        with self.open() as file:
            while line := file.readline(longest):
                yield line.lstrip("\ufeff").replace("\0", "")


def require_small(size: int) -> None:
    if size > _MOST_BYTES:
        raise Refusal(
            "That file holds more than {most} MB. Split it, and import each part.",
            most=MAX_FILE_MEGABYTES,
        )


def is_zipped(data: bytes) -> bool:
    return data.startswith((_ZIP + b"\x03\x04", _ZIP + b"\x05\x06"))


def text_of(data: bytes, locale: str) -> Text:
    if is_zipped(data):
        data = _unzipped(data)
    require_small(len(data))
    if data.startswith(_OLD_EXCEL) or is_zipped(data):
        raise Refusal(_WORKBOOK)
    if data.startswith(_SQLITE):
        raise Refusal(
            "The bot can't read database files. Export the balances as a CSV file, and upload "
            "that file. For Nadeko, ask whoever hosts this bot for its page `docs/importing.md`."
        )
    if not data.strip():
        raise Refusal("That file is empty. Upload a CSV or JSON file of balances.")
    import chardet  # most bots never need it in memory

    code_page = _CODE_PAGES.get(locale, "cp1252")
    encoding = chardet.detect(
        data,
        max_bytes=len(data),
        prefer_superset=True,
        include_encodings=(*_UNICODE, code_page),
        no_match_encoding=code_page,
    )["encoding"]
    if encoding is None:
        raise Refusal("That is not a text file. Upload a CSV or JSON file of balances.")
    return Text(data, encoding)


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if _WORKBOOK_PARTS.intersection(archive.namelist()):
                raise Refusal(_WORKBOOK)
            files = [
                entry
                for entry in archive.infolist()
                if not entry.is_dir() and not entry.filename.startswith("__MACOSX/")
            ]
            if len(files) != 1:
                raise Refusal(
                    "A zip file must hold exactly one file. Upload only the file that has the "
                    "balances."
                )
            require_small(files[0].file_size)
            with archive.open(files[0]) as file:
                return file.read(_MOST_BYTES + 1)
    except _ZIP_ERRORS:
        raise Refusal(
            "That zip file is damaged, or has a password. Unzip it yourself, and upload the "
            "file inside."
        ) from None

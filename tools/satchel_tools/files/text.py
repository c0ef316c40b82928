"""Reads text however Notepad, a spreadsheet or a Korean Windows saved it."""

import codecs
import re
import unicodedata
from pathlib import Path

from satchel_tools import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = {
    b"PK\x03\x04": "an Excel or Word file",
    b"\xd0\xcf\x11\xe0": "an Excel, Word or HWP file",
    b"{\\rtf": "rich text",
}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u2060\x1a"))
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\x7f]")


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except ValueError as error:
        raise InputError(f"{str(path)!r} is not a possible file name") from error
    if len(data) > limit:
        raise InputError(f"{path}: the file is over the limit of {limit // 1024} KB")
    return data


def read_text(path: Path, limit: int) -> str:
    return decode(read_bytes(path, limit), str(path))


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    if b"\0" in data:
        return "utf-16-le" if data[1::2].count(0) >= data[::2].count(0) else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        # Common Hangul is two high bytes. An accent in Western text stands among plain letters,
        # and would often pass for a rare syllable.
        runs = re.findall(rb"[\x80-\xff]+", data)
        paired = sum(len(run) % 2 == 0 and min(run) >= 0xA1 for run in runs)
        return "cp949" if 2 * paired >= len(runs) else "cp1252"
    return "utf-8"


def decode(data: bytes, source: str) -> str:
    """Text in composed form, with `\\n` for every line end."""
    for mark, what in _DOCUMENTS.items():
        if data.startswith(mark):
            raise InputError(f"{source}: this is {what}; save it as CSV or plain text")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{source}:{line}: this is not UTF-8, UTF-16 or CP949 text") from error
    text = re.sub(r"\r*\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", text.translate(_INVISIBLE))
    if found := _CONTROL.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise InputError(f"{source}:{line}: a control character; is this a text file?")
    return unicodedata.normalize("NFC", re.sub("[\xa0\u202f]", " ", text))

"""The process that `process` starts: a file in, and its rows or a refusal out, as JSON."""

import io
import json
import sys
from collections.abc import Iterator
from zipfile import ZipFile

from wordtrail.words.grid.causes import explained
from wordtrail.words.lists.office.process import ZIP
from wordtrail.words.lists.rows import (
    MEGABYTE,
    FileLimits,
    Row,
    UnreadableError,
    has_password,
    not_readable,
    too_much,
    within,
)

_ODS = b"application/vnd.oasis.opendocument.spreadsheet"


def _rows(content: bytes, limits: FileLimits) -> Iterator[Row]:
    if content.startswith(ZIP) and _is_word_file(content, limits):
        from wordtrail.words.lists.office.documents import document_rows

        return document_rows(content)
    from wordtrail.words.lists.office.sheets import sheet_rows

    return sheet_rows(content, limits)


def _is_word_file(content: bytes, limits: FileLimits) -> bool:
    """False for a spreadsheet. Any other archive is refused."""
    with ZipFile(io.BytesIO(content)) as archive:
        unpacked = sum(member.file_size for member in archive.infolist())
        if unpacked > limits.unpacked_megabytes * MEGABYTE:
            raise too_much(limits.unpacked_megabytes, "MB when unpacked")
        names = archive.namelist()
        if any(name.startswith("word/") for name in names):
            return True
        if any(name.startswith("xl/") for name in names):
            return False
        if "mimetype" in names and archive.read("mimetype").startswith(_ODS):
            return False
    raise not_readable("an archive or another program's document")


def _why_not(content: bytes) -> Exception:
    # The names of the streams in an OLE container.
    if "EncryptedPackage".encode("utf-16-le") in content:
        return has_password()
    if "WordDocument".encode("utf-16-le") in content:
        return not_readable("an old Word file (.doc)", "Save it as .docx first.")
    return not_readable("damaged or of an unknown kind", "Open it, and save it again.")


def _refusal(error: Exception) -> dict[str, object]:
    why = explained(error)
    return {"text": why, "cause": why.cause, "values": why.values}


def main() -> None:
    content, limits = sys.stdin.buffer.read(), FileLimits(*json.loads(sys.argv[1]))
    answer: list[Row] | dict[str, object]
    try:
        answer = list(within(limits, _rows(content, limits)))
    except UnreadableError as error:
        answer = _refusal(error)
    # A damaged file raises all sorts, and a panic in Rust is not even an Exception.
    except BaseException:
        answer = _refusal(_why_not(content))
    sys.stdout.write(json.dumps(answer))


if __name__ == "__main__":
    main()

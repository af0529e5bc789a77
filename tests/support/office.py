"""Word files and spreadsheets, made for a test."""

import io
import random
import struct
import zlib

import docx
import openpyxl


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def photo(megabytes):
    """A PNG of noise, which packs no better than a photograph."""

    def chunk(kind, data):
        return (
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        )

    height, noise = int(megabytes * 1024), random.Random(0)
    pixels = b"".join(b"\0" + noise.randbytes(1023) for _ in range(height))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 1023, height, 8, 0, 0, 0, 0))
    return (
        b"\x89PNG\r\n\x1a\n"
        + header
        + chunk(b"IDAT", zlib.compress(pixels, 0))
        + chunk(b"IEND", b"")
    )


def word_file_with_a_photo(megabytes):
    document = docx.Document()
    document.add_heading("Ponds")
    document.add_picture(io.BytesIO(photo(megabytes)))
    for word in ("otter", "año"):
        document.add_paragraph(word, style="List Number")
    return saved(document)

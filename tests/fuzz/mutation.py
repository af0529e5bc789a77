"""Text and bytes that are nearly right, made from realistic samples and a format's own pieces."""

from collections.abc import Sequence
from random import Random
from string import ascii_lowercase
from typing import AnyStr

# Line ends, controls, marks, digits and letters that `str` and `re` treat in ways of their own.
ODD_CHARACTERS = (
    "\0\t\n\r\x0b\x0c\x1a\x1c\x1f\x7f\x85\xa0\xad\xb2\xbd\xdf\u0130\u0131\u0149\u01c5\u02b0\u0301"
    "\u0345\u037a\u03c2\u0416\u05d0\u0663\u0e33\u1e9e\u200b\u200d\u2028\u202e\u2122\u2167\u3000"
    "\u3164\u4e2d\ufb03\ufdfa\ufe70\ufeff\uff0f\uff21\ufffd\U0001d400\U0001f9a6"
)
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "cp1251"]


def some_text(random: Random, samples: Sequence[str], pieces: Sequence[str], length: int) -> str:
    """A damaged sample, or two, or a run of pieces. It is stretched to `length` if shorter."""
    pieces = random.choice([pieces, pieces, [*pieces, *ODD_CHARACTERS]])
    if random.random() < 0.2:
        text = "".join(random.choices(pieces, k=random.randint(1, 20)))
    else:
        text = "\n".join(random.choices(samples, k=random.choice([1, 1, 1, 2])))
        text = random.choice([str, str, str, str.upper, str.lower, str.title])(text)
    text = damaged(random, text, pieces)
    return stretched(random, text, pieces, length) if length > len(text) else text


def damaged(random: Random, text: AnyStr, pieces: Sequence[AnyStr]) -> AnyStr:
    for _ in range(random.choice([0, 1, 1, 2, 3, 8])):
        start = random.randint(0, len(text))
        end = start + random.choice([0, 0, 0, 1, 1, 4, 12, len(text)])
        new = random.choice([text[:0], _part_of(random, text), *random.choices(pieces, k=3)])
        text = text[:start] + new + text[end:]
    return text


def stretched(random: Random, text: str, pieces: Sequence[str], length: int) -> str:
    """Up to three parts are repeated, since wide rows may be slow only among many rows."""
    places = random.sample(range(len(text) + 1), min(random.randint(1, 3), len(text) + 1))
    room, lines = (length - len(text)) // len(places), text.splitlines(keepends=True)
    for at in sorted(places, reverse=True):
        kind = random.choice(["line", "cell", "part", "pieces"])
        if kind == "line" and lines:
            unit, at = random.choice(lines).rstrip("\n") + "\n", text.rfind("\n", 0, at) + 1
        elif kind == "cell":
            unit = random.choice(pieces) + random.choice([",", ",", ", ", "\t", ";", "\n", " "])
        elif kind == "part" and text:
            unit = _part_of(random, text)
        else:
            unit = "".join(random.choices(pieces, k=random.randint(1, 3)))
        text = text[:at] + _repeated(random, unit, room) + text[at:]
    return text


def saved_as_text(random: Random, text: str) -> bytes:
    """In one of the usual encodings, and now and then with some bytes damaged."""
    line_end = random.choice(["\n", "\n", "\r\n", "\r"])
    content = text.replace("\n", line_end).encode(random.choice(ENCODINGS), errors="replace")
    return damaged_bytes(random, content) if random.random() < 0.2 else content


def damaged_bytes(random: Random, content: bytes) -> bytes:
    return damaged(random, content, [b"\0", b"\xff" * 4, b"\xff\xfe", random.randbytes(2)])


def _part_of(random: Random, text: AnyStr) -> AnyStr:
    start = random.randrange(len(text) or 1)
    return text[start : start + random.randint(1, 16)]


def _repeated(random: Random, unit: str, length: int) -> str:
    if random.random() < 0.7:
        return unit * (length // len(unit))
    # Each copy differs, so that no set or cache makes them one.
    tags = ("".join(random.choices(ascii_lowercase, k=4)) for _ in range(length // (len(unit) + 4)))
    return "".join(tag + unit for tag in tags)

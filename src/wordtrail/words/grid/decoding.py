"""Bytes to text, for every file that people bring."""

_LATIN = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def decode(content: bytes, *, cyrillic: bool = False) -> str | None:
    """None for what is not text.

    A short list in Windows-1252 can pass for Windows-1251, so that is a choice only for a caller
    who can use Cyrillic.
    """
    # It takes longer to import than the rest of the library.
    import chardet

    encoding = chardet.detect(
        # The end mark of DOS would make a short file look binary.
        content.removesuffix(b"\x1a"),
        include_encodings=[*_LATIN, "cp1251"] if cyrillic else _LATIN,
        max_bytes=len(content) + 1,
    )["encoding"]
    return None if encoding is None else content.decode(encoding, errors="replace")

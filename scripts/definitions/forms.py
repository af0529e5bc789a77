"""The other forms of a headword: its inflections, and its spellings across the Atlantic."""

import re
from collections.abc import Container, Iterator

_SHORT_SYLLABLE = re.compile(r"(?:qu|[^aeiou])*[aeiouy][^aeiouwxy]")
_RESPELLINGS = (
    (r"([iy])s(?=e|ing|ation|abl)", r"\1z"),
    (r"([iy])z(?=e|ing|ation|abl)", r"\1s"),
    (r"(?<=\w\w)our", "or"),
    (r"(?<=[tb])re(?=s?$)", "er"),
    (r"(?<=\w\w[aeiou])ll(?=ed|ing|er|or|ous|ist)", "l"),
    (r"(?<=\w\w[aeiou])l(?=ed|ing|er|or|ous|ist|ment|ful)", "ll"),
    (r"(?<=\w)[ao]e(?=\w\w\w)", "e"),
    (r"(?<=\w\w\w)ence(?=s?$|less)", "ense"),
    (r"(?<=\w\wl)og(?=s?$)", "ogue"),
)


def regular_forms(base: str, part: str, words: Container[str]) -> list[str]:
    """The regular inflections that are among `words`."""
    if part == "noun":
        forms = _with_s(base) + ([base[:-3] + "men"] if base.endswith("man") else [])
    elif part == "verb":
        forms = _with_s(base) + _with_ending(base, "ed") + _with_ending(base, "ing")
    else:
        # Only as a pair, or "owner" would be more own and "forest" most fore.
        pairs = zip(_with_ending(base, "er"), _with_ending(base, "est"), strict=True)
        forms = [form for pair in pairs if all(form in words for form in pair) for form in pair]
    return [form for form in forms if form in words]


def respellings(word: str) -> Iterator[str]:
    for pattern, replacement in _RESPELLINGS:
        if (other := re.sub(pattern, replacement, word)) != word:
            yield other


def _with_s(base: str) -> list[str]:
    if re.search(r"[^aeiou]y$", base):
        return [base[:-1] + "ies", base + "s"]
    if base.endswith(("s", "x", "z", "sh")):
        return [base + "es"]
    return [base + "s", base + "es"] if base.endswith(("ch", "o")) else [base + "s"]


def _with_ending(base: str, ending: str) -> list[str]:
    if base.endswith("e"):
        if ending != "ing":
            return [base[:-1] + ending]
        if base.endswith("ie"):
            return [base[:-2] + "ying"]
        # "Being" and "dyeing" keep the e, and "ageing" may.
        return [base + ending] + ([] if re.search(r"^.e$|[ey]e$", base) else [base[:-1] + ending])
    if ending != "ing" and re.search(r"[^aeiou]y$", base):
        return [base[:-1] + "i" + ending]
    doubled = base + base[-1] + ending
    # "Hoped" is never from "hop", but "traveled" and "travelled" are both from "travel".
    if _SHORT_SYLLABLE.fullmatch(base):
        return [doubled]
    return [base + ending, doubled] if re.search(r"[aeiou][^aeiouwxy]$", base) else [base + ending]

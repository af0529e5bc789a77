"""Spell out the forms that Hunspell's affix rules give an entry."""

from collections.abc import Iterator, Set

from spylls.hunspell.data.aff import Aff, Prefix, Suffix
from spylls.hunspell.data.dic import Word

Suffixes = tuple[Suffix, ...]


class Affixes:
    def __init__(self, rules: Aff, skipped_prefixes: list[str]) -> None:
        self.rules = rules
        # An affix with an apostrophe or a hyphen can make no word of ours.
        self._suffixes = {
            flag: [suffix for suffix in suffixes if _is_plain(suffix.add)]
            for flag, suffixes in rules.SFX.items()
        }
        self._prefixes = {
            flag: [
                prefix
                for prefix in prefixes
                if _is_plain(prefix.add) and not (prefix.add and flag in skipped_prefixes)
            ]
            for flag, prefixes in rules.PFX.items()
        }

    def forms(self, entry: Word) -> Iterator[tuple[str, str]]:
        """Each form that stands alone, after its headword. A prefix makes a new headword."""
        if self.rules.ONLYINCOMPOUND in entry.flags:
            return
        for form, suffixes in self._suffixed(entry.stem, entry.flags):
            if self._is_whole(entry, None, suffixes):
                yield entry.stem, form
            flags = entry.flags.union(*(suffix.flags for suffix in suffixes))
            for prefix in self._prefixes_for(form, flags):
                crosses = prefix.crossproduct and all(suffix.crossproduct for suffix in suffixes)
                if (crosses or not suffixes) and self._is_whole(entry, prefix, suffixes):
                    yield _prefixed(entry.stem, prefix), _prefixed(form, prefix)
        # A prefix may allow suffixes that the entry itself does not.
        for prefix in self._prefixes_for(entry.stem, entry.flags):
            for form, suffixes in self._suffixed(entry.stem, prefix.flags):
                if self._is_whole(entry, prefix, suffixes):
                    yield _prefixed(entry.stem, prefix), _prefixed(form, prefix)

    def endings(self, entry: Word) -> Iterator[str]:
        """The forms that an entry takes as the last part of a compound."""
        for form, suffixes in self._suffixed(entry.stem, entry.flags):
            if self._is_whole(entry, None, suffixes):
                yield form

    def _suffixed(
        self, text: str, flags: Set[str], applied: Suffixes = ()
    ) -> Iterator[tuple[str, Suffixes]]:
        yield text, applied
        # Hunspell stops at two suffixes.
        if len(applied) == 2:
            return
        for flag in flags:
            for suffix in self._suffixes.get(flag, ()):
                if text.endswith(suffix.strip) and suffix.cond_regexp.search(text):
                    form = text.removesuffix(suffix.strip) + suffix.add
                    yield from self._suffixed(form, suffix.flags, (*applied, suffix))

    def _prefixes_for(self, text: str, flags: Set[str]) -> Iterator[Prefix]:
        for flag in flags:
            for prefix in self._prefixes.get(flag, ()):
                if text.startswith(prefix.strip) and prefix.cond_regexp.search(text):
                    yield prefix

    def _is_whole(self, entry: Word, prefix: Prefix | None, suffixes: Suffixes) -> bool:
        rules = self.rules
        affixes = (prefix, *suffixes) if prefix else suffixes
        if not affixes:
            return rules.NEEDAFFIX not in entry.flags
        opened = prefix is not None and rules.CIRCUMFIX in prefix.flags
        closed = any(rules.CIRCUMFIX in suffix.flags for suffix in suffixes)
        return (
            opened == closed
            and not any(rules.ONLYINCOMPOUND in affix.flags for affix in affixes)
            and not all(rules.NEEDAFFIX in affix.flags for affix in affixes)
        )


def _is_plain(text: str) -> bool:
    return not text or text.isalpha()


def _prefixed(text: str, prefix: Prefix) -> str:
    return prefix.add + text.removeprefix(prefix.strip)

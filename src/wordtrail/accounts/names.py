"""Players' names."""

import hashlib
import re
import secrets
import unicodedata

from wordtrail.rules.model.names import FORMER_PLAYER
from wordtrail.rules.model.refusals import invalid
from wordtrail.words.dictionary.decency import is_abusive_name, is_unfit_name, poses_as_staff

MAX_NAME_LENGTH = 24

# Emoji sequences and several scripts cannot be written without these.
_JOINERS = "\u200c\u200d"
# Letters and symbols by their category, but drawn as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_UNSEEN = re.compile(f"[{_JOINERS}{_BLANKS}\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]")

_MOODS = """Brave Bright Calm Clever Cosy Eager Gentle Jolly Keen Lucky Merry Nimble Plucky Sunny
    Swift Witty"""
_ANIMALS = """Badger Crane Dolphin Falcon Finch Fox Gecko Heron Koala Lynx Moose Otter Owl Panda
    Puffin Robin Seal Tiger Walrus Wren"""


def clean_label(text: str, field: str, longest: int) -> str:
    """A name or a title, on one line and fit to be shown."""
    label = " ".join(unicodedata.normalize("NFC", text).split())
    kinds = [unicodedata.category(c) for c in label if c not in _JOINERS and c not in _BLANKS]
    # Unassigned characters are let through: they are mostly emoji newer than this Python.
    if any(kind in ("Cc", "Cf", "Cs", "Co") for kind in kinds):
        raise invalid(field, "it may not hold control characters.", "hidden_characters")
    if all(kind[0] in "MZ" for kind in kinds) or len(label) > longest:
        raise invalid(
            field, f"it needs 1 to {longest} characters.", "length", least=1, most=longest
        )
    return label


def clean_name(text: str, *, family: bool = False, longest: int = MAX_NAME_LENGTH) -> str:
    name = clean_label(text, "name", longest)
    if name_key(name) == name_key(FORMER_PLAYER):
        raise invalid(
            "name", "this is what deleted players are called, so choose another.", "name_reserved"
        )
    if family and is_unfit_name(name):
        raise invalid("name", "this is a family server, so please choose another.", "name_unfit")
    return name


def check_may_be_taken(name: str, *, held: str | None = None) -> None:
    """On every site. A player who has such a name already may keep it."""
    if held is not None and name_key(name) == name_key(held):
        return
    if poses_as_staff(name):
        raise invalid(
            "name", "this could be taken for the site's staff, so choose another.", "name_reserved"
        )
    if is_abusive_name(name):
        raise invalid("name", "this would offend other players, so choose another.", "name_unfit")


def friendly_name() -> str:
    return f"{secrets.choice(_MOODS.split())} {secrets.choice(_ANIMALS.split())}"


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, Unicode form or unseen characters.

    It is a hash, so that every database compares it alike.
    """
    folded = unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold()
    plain = " ".join(unicodedata.normalize("NFKC", folded).split())
    return hashlib.sha256(plain.encode(errors="replace")).hexdigest()

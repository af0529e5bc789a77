"""The words that one entry stands for: "quiet(ly)", "swim/swam", "le lac (the lake)"."""

import re
from typing import NamedTuple

from wordtrail.words.grid.causes import because
from wordtrail.words.lists.layout.phrases import ASIDE, has_article, is_part_of_speech

_ENDINGS = (
    "s|es|d|ed|ing|ly|ally|er|est|ion|sion|ation|ness|ful|less|ment|al|en|y|ity|ive|ous|able|ance|"
    "ence|ish|ist|ped|ted|e|a|as|ne|le|te|x|in"
)
_OPTIONAL = re.compile(
    rf"(?<=[^\W\d_])\(-?({_ENDINGS})\)$"
    r"|(?<=[^\W\d_]) \(-?(s|es|ed|ing|ly|ally)\)$"
    r"|(?<!\S)\((un|re|dis|in|im|mis)-?\)(?=[^\W\d_])"
    r"|(?<=[^\W\d_])\(([^\W\d_]{1,2})\)(?=[^\W\d_])",
    re.IGNORECASE,
)
_SHORT_ENDING = re.compile(r"-?(s|es|e|a|as|ed|ing|ly)", re.IGNORECASE)


class Form(NamedTuple):
    text: str
    clue: str = ""
    note: str = ""


def forms_of(entry: str) -> list[Form]:
    if not any(mark in entry for mark in "([/"):
        return [Form(entry)]
    spellings = [entry]
    if optional := _OPTIONAL.search(entry):
        before, after = entry[: optional.start()], entry[optional.end() :]
        letters = next(filter(None, optional.groups()))
        spellings = [
            before + after,
            (before + letters if after else _with_ending(before, letters)) + after,
        ]
    return [form for spelling in spellings for form in _without_asides(spelling)] or [Form(entry)]


def _without_asides(entry: str) -> list[Form]:
    # Brackets at the very start, as in "(to) swim", hold no meaning.
    asides = [(found[1] or found[2] or "").strip() for found in ASIDE.finditer(entry, 1)]
    clue = "; ".join(a for a in asides if len(a) > 1 and not is_part_of_speech(a))
    text = " ".join(ASIDE.sub(" ", entry).split())
    return [form._replace(clue=clue) for form in _alternatives(text) if form.text]


def _alternatives(text: str) -> list[Form]:
    first, *others = (part.strip() for part in text.split("/"))
    # Such as "and/", a sound between slashes, or an address.
    if not others or not first or not all(others) or "." in text:
        return [Form(text)]
    if has_article(f"{first} x") and " " not in first and has_article(others[-1]):
        return [
            Form(
                f"{first} {others[-1].partition(' ')[2]}",
                note=because("shortened", f'The list has "{text}".', text=text),
            )
        ]
    forms = [Form(first)]
    for other in others:
        # Capitals after a word in lower case are the flags of a spelling checker's dictionary.
        flags = other.isupper() and not first.isupper()
        if len(first) > 2 and not flags and (ending := _SHORT_ENDING.fullmatch(other)):
            forms.append(Form(_with_ending(first, ending[1])))
        elif flags or other.startswith("-") or (len(other) < 3 and len(first) > 4):
            forms[0] = Form(
                first,
                note=because(
                    "ending", f'"/{other}" looks like an ending, and was left out.', text=other
                ),
            )
        else:
            forms.append(Form(other))
    return forms


def _with_ending(stem: str, ending: str) -> str:
    """The feminine of "amigo" is not "amigoa"."""
    masculine = {"a": "o", "as": "os"}.get(ending.lower())
    if masculine and stem.lower().endswith(masculine):
        return stem[: -len(masculine)] + ending
    return stem + ending

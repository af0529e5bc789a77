"""Drop the forms of compounds that only the rules would make."""

from dataclasses import replace

from languages.entries import Entries
from languages.frequency import Frequencies

# A longer ending is seldom an inflection. It derives a new word, which may be nonsense.
MAX_ENDING = 2


def prune_compounds(entries: Entries, frequencies: Frequencies) -> Entries:
    """A form stays if it is in use, or adds a short ending to one that is."""
    compounds = {}
    for headword, forms in entries.compounds.items():
        used = [form for form in forms if frequencies.zipf(form)]
        compounds[headword] = [
            form
            for form in forms
            if any(form.startswith(base) and len(form) - len(base) <= MAX_ENDING for base in used)
        ]
    return replace(entries, compounds=compounds)

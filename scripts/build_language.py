"""Rebuild a language's word lists in src/wordtrail/words/languages from their sources.

    uv run --with wordfreq==3.1.1 --with spylls==0.1.7 python scripts/build_language.py es

Needs npm. The recipe is the source.toml and the labelled lists in the language's folder.
"""

import argparse

from languages.entries import load_entries
from languages.folding import Folding
from languages.frequency import Frequencies
from languages.outputs import check_not_frozen, freeze, write_lists
from languages.pruning import prune_compounds
from languages.reports import LISTS, MOST_FREQUENT, Reports
from languages.source import LANGUAGES, Source
from languages.word_lists import make_lists


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    codes = sorted(path.parent.name for path in LANGUAGES.glob("*/source.toml"))
    parser.add_argument("code", choices=codes)
    action = parser.add_mutually_exclusive_group()
    action.add_argument(
        "--freeze", action="store_true", help="also write the lists that seeds' boards depend on"
    )
    action.add_argument(
        "--report",
        action="store_true",
        help=f"write nothing, and print which of the {MOST_FREQUENT:,} commonest words are refused",
    )
    action.add_argument(
        "--list",
        choices=LISTS,
        help="write nothing, and print a list, with a star on what is not common. "
        + "; ".join(f"{name}: {meaning}" for name, meaning in LISTS.items()),
    )
    action.add_argument(
        "--forms", nargs="+", metavar="WORD", help="print the entries that these are forms of"
    )
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    source = Source.read(LANGUAGES / arguments.code)
    if arguments.freeze:
        check_not_frozen(source)
    folding = Folding(source.letters)
    frequencies = Frequencies(source.frequency)
    entries = prune_compounds(load_entries(source, frequencies), frequencies)
    lists = make_lists(source, entries, frequencies, folding)
    reports = Reports(entries, lists, frequencies, folding)

    if arguments.report:
        refused = reports.refused()
        print(f"{len(refused):,} of the {MOST_FREQUENT:,} most frequent words are refused:")
        print(*refused, sep="\n")
    elif arguments.list:
        print(*reports.listing(arguments.list), sep="\n")
    elif arguments.forms:
        print(*reports.entries_with(arguments.forms), sep="\n")
    else:
        write_lists(source, lists)
        if arguments.freeze:
            freeze(source, lists)
        print(
            f"{len(lists.words):,} words, {len(lists.common):,} common, "
            f"{len(lists.rude & lists.words):,} rude, {len(lists.planting):,} for planting"
        )


if __name__ == "__main__":
    main()

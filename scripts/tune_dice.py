"""Make a language's dice by simulation, and measure how many common words they give.

    python scripts/tune_dice.py es --vowels aeiou    # completes its language.toml, once
    python scripts/tune_dice.py es                   # only measures

The dice that are chosen have the most varied letters with which rolls are as good as English ones,
or failing that the best that were tried.
"""

import argparse
import hashlib
import math
import statistics
import sys
from collections import Counter
from dataclasses import replace
from itertools import product

from wordtrail.words.dealing import dealing
from wordtrail.words.dealing.chance import Chance
from wordtrail.words.dictionary import bundled
from wordtrail.words.grid.spelling import tiles_of
from wordtrail.words.languages.language import CODES, ENGLISH, Die, Language, language_of
from wordtrail.words.solver import solver

SIZES = (4, 5, 6)
FACES = 6
FROZEN = ("dealing", "planting", "unspelled")
# A letter's share of the faces is its frequency to this power, so a low one favours rare letters.
# Above the last, boards have more words but all look alike.
POWERS = (0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.3)
VOWEL_SHARES = (0.31, 0.35, 0.39, 0.44)
TRIAL_ROLLS = 1500
MEASURED_ROLLS = 40_000
# A bar that this many of a deal's rolls meet, on average, is missed by one deal in 3,000.
EXPECTED_HITS = 8


def tile_counts(language: Language) -> Counter[str]:
    """In the common words that are short enough to be on many boards."""
    words = (word for word in language.words("dealing") if len(word) <= 7)
    counts = Counter(tile for word in words for tile in tiles_of(word) if tile != "q")
    counts.update("qu" if letter == "q" else letter for letter in language.alphabet.letters)
    return counts


def share_out(counts: dict[str, int], dice: int, power: float) -> list[Die]:
    """Every letter gets a face, and every die gets both rare letters and usual ones."""
    faces = Counter(counts.keys())
    while faces.total() < dice * FACES:
        faces[max(counts, key=lambda tile: counts[tile] ** power / (faces[tile] + 0.5))] += 1
    rarest_first = sorted(faces.elements(), key=lambda tile: (counts[tile], tile))
    return [tuple(sorted(rarest_first[start::dice])) for start in range(dice)]


def make_dice(
    counts: Counter[str], vowels: str, size: int, power: float, vowel_share: float
) -> tuple[Die, ...]:
    """Vowels have dice of their own, so that no roll has too few or too many."""
    vowel_dice = round(size * size * vowel_share)
    of_vowels = {tile: n for tile, n in counts.items() if tile in vowels}
    of_others = {tile: n for tile, n in counts.items() if tile not in vowels}
    return (
        *share_out(of_vowels, vowel_dice, power),
        *share_out(of_others, size * size - vowel_dice, power),
    )


def roll_words(
    language: Language, size: int, rolls: int, *, straight: bool = False, sprint: bool = False
) -> list[list[int]]:
    """The lengths of the common words on each of many rolls."""
    chance = Chance(f"reach/{size}")
    # A language with trial dice is a copy, for which the graph would be loaded again.
    common = bundled.dealing_words(language_of(language.code), sprint=sprint)
    boards = (dealing.roll(chance, language, size) for _ in range(rolls))
    return [[*map(len, solver.find_words(common, it, 3, straight=straight))] for it in boards]


def quality(language: Language, size: int) -> tuple[float, float]:
    """The words on a poor roll and on a median one, at the size's usual shortest word."""
    shortest = 3 if size == 4 else 4
    rolls = roll_words(language, size, TRIAL_ROLLS, sprint=True)
    tenths = statistics.quantiles([sum(n >= shortest for n in it) for it in rolls], n=10)
    return tenths[0], tenths[4]


def tune(language: Language, vowels: str, size: int) -> tuple[Die, ...]:
    counts, english = tile_counts(language), quality(language_of(ENGLISH), size)

    def merit(dice: tuple[Die, ...]) -> float:
        own = quality(replace(language, dice={size: dice}), size)
        return min(figure / bar for figure, bar in zip(own, english, strict=True))

    merits: dict[tuple[Die, ...], float] = {}
    for power in POWERS:
        made = dict.fromkeys(make_dice(counts, vowels, size, power, it) for it in VOWEL_SHARES)
        merits |= {dice: merit(dice) for dice in made}
        if max(merits.values()) >= 1:
            break
    return max(merits, key=merits.__getitem__)


def word_counts(language: Language, size: int, straight: bool) -> list[list[int]]:
    rolls, table = roll_words(language, size, MEASURED_ROLLS, straight=straight), []
    for shortest in range(3, 7):
        found = sorted((sum(n >= shortest for n in it) for it in rolls), reverse=True)
        most = found[len(rolls) * EXPECTED_HITS // dealing.MAX_RICH_ROLLS[size]]
        if most <= dealing.usual_words(straight):
            # Such a number gets the usual deal, which has fewer rolls but always one word.
            most = found[len(rolls) * EXPECTED_HITS // dealing.MAX_ROLLS[size]]
            most = max(
                most, int(not straight or shortest <= size + ("q" in language.alphabet.letters))
            )
        table.append([min(max(found[len(rolls) // 100], 1), most), most])
    return table


def filling(language: Language) -> str:
    """Flatter than the language, which would bury the planted words in accidental ones."""
    counts = Counter("".join(language.words("dealing")))
    most = max(counts.values())
    weights = {it: math.ceil(4 * math.sqrt(counts[it] / most)) for it in language.alphabet.letters}
    return "".join(letter * max(1, weight) for letter, weight in weights.items())


def written(dice: tuple[Die, ...]) -> str:
    names = sorted("".join(face.capitalize() for face in die) for die in dice)
    return "".join(" ".join(names[at : at + 12]) + "\n" for at in range(0, len(names), 12))


def complete(language: Language, vowels: str) -> None:
    tuned = replace(language, dice={size: tune(language, vowels, size) for size in SIZES})
    lines = [f'filling = "{filling(language)}"', "", "[dice]"]
    lines += [f'{size} = """\n{written(dice)}"""' for size, dice in tuned.dice.items()]
    lines += [
        "",
        "# Rich, and the most, for words of at least 3, 4, 5 and 6 letters.",
        "[word_counts]",
    ]
    for paths, size in product(("bent", "straight"), SIZES):
        lines.append(f"{paths}_{size} = {word_counts(tuned, size, paths == 'straight')}")
    lines += ["", "[frozen]"]
    lines += [f'{it} = "{hashlib.sha256(language.read(it)).hexdigest()}"' for it in FROZEN]
    with (language.folder / "language.toml").open("a", encoding="utf-8", newline="\n") as file:
        file.write("\n".join(lines) + "\n")


def measure(language: Language) -> None:
    for size in SIZES:
        poor, median = quality(language, size)
        print(
            f"{size}x{size}: {median:.0f} common words on a median roll, {poor:.0f} on a poor one"
        )
    common = bundled.dealing_words(language, sprint=True)
    dealt = (
        dealing.deal(str(n), language, size=4, min_length=3, straight=False) for n in range(1000)
    )
    counts = [len(solver.find_words(common, board, 3, straight=False)) for board in dealt]
    print(f"4x4: a dealt board has {statistics.median(counts):.0f}, and at least {min(counts)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", choices=CODES)
    parser.add_argument("--vowels", help="Make the dice. These letters get dice of their own.")
    arguments = parser.parse_args()
    if arguments.vowels:
        if language_of(arguments.code).dice:
            sys.exit("This language has its dice, and others would change every seed's board.")
        complete(language_of(arguments.code), arguments.vowels.lower())
        language_of.cache_clear()
    measure(language_of(arguments.code))

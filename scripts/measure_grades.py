"""How well the grade `common` matches what people know: `python scripts/measure_grades.py`.

The sample is words on dealt 4x4 boards, drawn as often as a player meets them. It was labelled
without its grades, after the rules of grading were fixed. Never tune the grades on it.
"""

import csv
from pathlib import Path

from wordtrail import Lexicon

SAMPLE = Path(__file__).with_name("dictionary") / "sample.csv"


def main() -> None:
    with SAMPLE.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(line for line in file if not line.startswith("#")))
    familiar = [row["word"] for row in rows if row["familiar"] == "yes"]
    common = [row["word"] for row in rows if Lexicon.default().grade(row["word"]) == "common"]
    both = sum(word in familiar for word in common)
    print(f"{both} of {len(common)} common words are familiar ({both / len(common):.1%})")
    print(f"{both} of {len(familiar)} familiar words are common ({both / len(familiar):.1%})")


if __name__ == "__main__":
    main()

"""Each bot level's mean score over many boards: `python -m benchmarks.bots`."""

from statistics import mean

from tests.support.table import Table
from wordtrail.rules.actions.commands import Pass
from wordtrail.rules.modes.bots import SKILLS

BOARDS = 300


def classic(bot: str, seed: str) -> tuple[int, int]:
    table = Table.started("idle", bot, seed=seed)
    table.do(Pass, "idle")
    seat = table.game.seats[bot]
    return seat.score, len(seat.finds)


def search(bot: str, seed: str) -> int:
    """A quick match's ten turns, against somebody who plays only the shortest words."""
    table = Table.started("rival", bot, mode="search", seed=seed, turns=10)
    while not table.game.over:
        if table.game.turn == "rival":
            taken = {word for seat in table.game.seats.values() for word in seat.finds}
            table.play("rival", min(sorted(table.game.puzzle.answers.keys() - taken), key=len))
        else:
            table.run_clock()
    return table.game.seats[bot].score


def main() -> None:
    print("level   classic points  classic words  search points")
    for level in SKILLS:
        bot, seeds = f"bot-{level}-1", [f"bots {n}" for n in range(BOARDS)]
        points, words = zip(*(classic(bot, seed) for seed in seeds), strict=True)
        searched = mean(search(bot, seed) for seed in seeds)
        print(f"{level:7} {mean(points):14.1f} {mean(words):14.1f} {searched:14.1f}")


if __name__ == "__main__":
    main()

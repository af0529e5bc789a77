"""`wordtrail prune`."""

import sys
from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from wordtrail.cli.options import DatabaseUrl, open_database
from wordtrail.cli.progress import progress_bar
from wordtrail.cli.wording import count
from wordtrail.failure import Failure

if TYPE_CHECKING:
    from wordtrail.rules.model.pruning import OldGame


def prune(
    days: Annotated[
        int, typer.Option(min=0, max=36_500, help="Only games that ended longer ago than this.")
    ] = 180,
    yes: Annotated[bool, typer.Option("--yes", help="Delete without asking.")] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only say what would go.")] = False,
    database: DatabaseUrl = None,
) -> None:
    """Delete old cancelled games and guests' old solo games, after saying how many."""
    from wordtrail.admin import pruning
    from wordtrail.rules.model.durations import DAY
    from wordtrail.runtime.timing import wall_clock

    with closing(open_database(database)) as opened:
        now = wall_clock()
        with progress_bar() as bar:
            task = bar.add_task("Reading old games", total=None)
            plan = pruning.plan(opened, now - days * DAY, now, lambda: bar.advance(task))
        print(f"Of the games in {opened} that ended over {count(days, 'day')} ago,")
        print(f"pruning would delete {_described(plan.games)}.")
        if plan.needed:
            print(
                f"It would keep {plan.needed:,} more of those kinds, which a room, a challenge, "
                "the daily board or the like still needs."
            )
        if dry_run or not plan.games or not (yes or _is_confirmed()):
            print("Nothing was deleted.")
            return
        deleted: list[OldGame] = []
        try:
            with progress_bar() as bar:
                task = bar.add_task("Deleting", total=len(plan.games))
                for game in pruning.carry_out(opened, plan):
                    deleted.append(game)
                    bar.advance(task)
            pruning.delete_unused_live_boards(opened, now)
        finally:
            print(f"Deleted {_described(deleted)}.")
        if spared := len(plan.games) - len(deleted):
            print(f"Kept {count(spared, 'game')} that came into use meanwhile.")


def _described(games: "Sequence[OldGame]") -> str:
    cancelled = sum(game.cancelled for game in games)
    solo = count(len(games) - cancelled, "solo game")
    return f"{count(cancelled, 'cancelled game')} and {solo} of guests"


def _is_confirmed() -> bool:
    print("Delete them for good? [y/N] ", end="", flush=True)
    answer = sys.stdin.readline() if sys.stdin else ""
    if not answer:
        print()
        raise Failure("no answer came, so nothing was deleted; to go on without one, add --yes")
    return answer.strip().lower() in ("y", "yes")

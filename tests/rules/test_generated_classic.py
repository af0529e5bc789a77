"""Whatever players do, in whatever order."""

import json
from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from tests.support.table import Names, Table
from wordtrail.rules.actions import commands as cmd
from wordtrail.rules.model.events import decode, encode
from wordtrail.rules.model.evolve import replay
from wordtrail.rules.model.refusals import Refusal
from wordtrail.rules.views.news import news_of
from wordtrail.rules.views.view import view

PLAYERS = ["ann", "bob", "cy", "dee"]
WORDS = ["cat", "star", "queue", "salt", "tsn", "it", "dog"]

moves = st.lists(
    st.tuples(
        st.sampled_from([cmd.Join, cmd.Join, cmd.Leave, cmd.Start, cmd.Pass, *WORDS, 3, 3, 70]),
        st.sampled_from(PLAYERS),
        st.sampled_from([None, "1", "2"]),
    ),
    min_size=15,
    max_size=60,
)


def played(moves):
    table = Table.opened("ann", "bob", max_players=3, listed=False)
    for move, player, request_id in moves:
        with suppress(Refusal):
            if isinstance(move, int):
                table.wait(move)
            elif isinstance(move, str):
                table.play(player, move, request_id=request_id)
            else:
                table.do(move, player, request_id=request_id)
    return table


@given(moves)
def test_a_game_left_alone_ends_and_its_stored_log_gives_it_back(moves):
    table = played(moves)
    for _ in range(2):
        if not table.game.over:
            table.run_clock()
    assert table.game.over
    assert replay(decode(encode(event)) for event, _ in table.steps) == table.game


@given(moves)
def test_nobody_is_shown_a_board_a_word_or_a_code_too_soon(moves):
    table = played(moves)
    for step in table.steps:
        game = step[1]
        for viewer in [*PLAYERS, None]:
            told = [news.message(viewer) for news in news_of([step], Names(), table.now)]
            shown = json.dumps([view(game, viewer, Names(), table.now), told])
            own = game.seats[viewer].finds if viewer in game.seats else {}
            if game.status != "finished":
                assert {word for word in WORDS if f'"{word}"' in shown} == set(own)
            assert ('"qu"' in shown) == (game.status in ("active", "finished"))
            assert ("BCDFG" in shown) == game.belongs(viewer)

from tests.words.naive import ENGLISH
from wordtrail.play.dealer import _deal
from wordtrail.rules.model.settings import GameRequest
from wordtrail.rules.modes import classic
from wordtrail.words.dictionary.decency import rude_rows
from wordtrail.words.dictionary.lexicon import Lexicon


def test_a_random_family_board_spells_nothing_rude_along_a_row():
    request = GameRequest(mode="classic", max_players=1, family=True)
    settings = classic.settings_for(request)
    # The dice roll one in about 60 that does.
    dealt = (_deal(settings, request, None, Lexicon.default()) for _ in range(400))
    assert [puzzle.rows for puzzle in dealt if rude_rows(puzzle.board, ENGLISH)] == []

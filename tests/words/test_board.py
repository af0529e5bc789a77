import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.words.naive import boards, seeded
from wordtrail import Board, BoardError


def tiles(text):
    return "/".join(" ".join(row) for row in Board.parse(text).rows)


@pytest.mark.parametrize(
    "text",
    [
        "pers/latg/sine/ters",
        "/pers/latg/sine/ters/",
        "PERS LATG SINE TERS",
        "perslatgsineters",
        "pers, latg, sine, ters",
        "P E R S / L A T G / S I N E / T E R S",
        "P,E,R,S/L,A,T,G/S,I,N,E/T,E,R,S",
        "P, E, R, S / L, A, T, G / S, I, N, E / T, E, R, S",
        "P E R S, L A T G, S I N E, T E R S",
        "p,e,r,s l,a,t,g s,i,n,e t,e,r,s",
        "p e r s l a t g s i n e t e r s",
        "p,e,r,s,l,a,t,g,s,i,n,e,t,e,r,s",
        "\npers\r\nlatg\r\n\r\nsine\rters\n",
        "P\tE\tR\tS\nL\tA\tT\tG\nS\tI\tN\tE\nT\tE\tR\tS",
        "pérs\N{FULLWIDTH SOLIDUS}latg/sine/ters",
    ],
)
def test_a_board_reads_the_same_however_it_is_typed(text):
    assert tiles(text) == "p e r s/l a t g/s i n e/t e r s"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("qab/cde/fgh", "qu a b/c d e/f g h"),
        ("quab/cde/fgh", "qu a b/c d e/f g h"),
        ("qua/cde/fgh", "qu u a/c d e/f g h"),
        ("quabcdefgh", "qu a b/c d e/f g h"),
        ("quacdefgh", "qu u a/c d e/f g h"),
        ("qua/qub", "qu a/qu b"),
        ("qua/qub/quc", "qu u a/qu u b/qu u c"),
        ("Q U / Qu A", "qu u/qu a"),
    ],
)
def test_qu_is_read_in_the_way_that_makes_the_rows_equal(text, expected):
    assert tiles(text) == expected


def test_a_board_may_be_oblong_with_two_letter_and_blocked_tiles():
    assert tiles("Th E # / a#n") == "th e #/a # n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" / ", "empty"),
        ("pers/lat/sine", "row 1 has 4 and row 2 has 3"),
        ("perslatgsineter", "15 tiles"),
        ("ab/c1", '"1"'),
        ("the a/b c", "'the'"),
        ("u" * 700 + " a/b c", r"not 'u{20}\.\.\.'"),
        ("a" * 81, "9x9"),
        ("a/b/c", "3x1"),
        ("a" * 10_000, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_board_is_refused_with_the_cause(text, cause):
    with pytest.raises(BoardError, match=cause):
        Board.parse(text)


@seeded
@given(boards(tiles=["a", "u", "t", "h", "qu", "th", "#"], sides=(2, 8)))
def test_a_printed_board_parses_back(board):
    assert Board.parse(str(board)) == board


@seeded
@given(st.text("qQuaß# ,/\n\0é1", max_size=20))
def test_any_text_is_a_board_or_a_board_error(text):
    try:
        board = Board.parse(text)
    except BoardError:
        return
    assert Board.parse(str(board)) == board


def test_the_constructor_takes_a_large_grid_with_a_plain_q():
    board = Board([["q"] * 20] * 15)
    assert (board.height, board.width, board.rows[0][0]) == (15, 20, "q")
    assert board in {Board((("q",) * 20,) * 15)}


@pytest.mark.parametrize("rows", [[], [[]], [["a"] * 21], [["a"], ["a", "b"]], [["A"]], [[""]]])
def test_the_constructor_refuses_what_is_not_a_grid_of_tiles(rows):
    with pytest.raises(BoardError):
        Board(rows)

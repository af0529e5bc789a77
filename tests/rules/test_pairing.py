from hypothesis import given
from hypothesis import strategies as st

from wordtrail.rules.sources.pairing import BOT_MS, Pairing, Ticket, pair


def tickets(*ratings):
    return [Ticket(f"p{number}", rating, 0) for number, rating in enumerate(ratings)]


def test_two_of_near_rating_are_paired_after_a_moment_and_four_at_once():
    assert pair(tickets(1500, 1550), 0) == []
    assert pair(tickets(1500, 1550), 2000) == [Pairing(("p0", "p1"))]
    assert pair(tickets(1500, 1900, 1510, 1520, 1530), 0) == [Pairing(("p0", "p2", "p3", "p4"))]


def test_the_gap_widens_with_waiting():
    assert pair(tickets(1200, 2000), 5000) == []
    assert pair(tickets(1200, 2000), 6000) == [Pairing(("p0", "p1"))]


def test_after_fifteen_seconds_alone_a_bot_of_about_the_same_strength_comes():
    assert pair(tickets(1500), BOT_MS - 1) == []
    assert [pair(tickets(r), BOT_MS)[0].bot for r in (1300, 1500, 1800)] == [
        "easy",
        "medium",
        "hard",
    ]


@given(st.lists(st.tuples(st.integers(0, 4000), st.integers(0, 20_000)), max_size=20))
def test_nobody_is_seated_twice_and_nobody_waits_past_the_bot(queue):
    waiting = [Ticket(f"p{number}", *entry) for number, entry in enumerate(queue)]
    pairings = pair(waiting, 20_000)
    seated = [player for pairing in pairings for player in pairing.players]
    assert len(seated) == len(set(seated))
    assert all(2 <= len(pairing.players) + bool(pairing.bot) <= 4 for pairing in pairings)
    assert {t.player for t in waiting if 20_000 - t.since >= BOT_MS} <= set(seated)

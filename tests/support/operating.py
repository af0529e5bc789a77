"""An operator, and the games that they have to judge."""

from tests.support.api import PASSWORD, Client, quick_match
from wordtrail.store import players


def new_account(site, name, **more):
    player = Client(site.url, None)
    player.adopt(player.post("/accounts", name=name, password=PASSWORD, **more))
    return player


def new_operator(site, name="Olga"):
    operator = new_account(site, name)
    with site.database.writing() as connection:
        players.set_operator(connection, operator.id, operator=True)
    return operator


def play_solved(player, game, count):
    """The longest words, as a script would find them."""
    solved = player.post("/solve", board=game["board"], family=True)["words"]
    words = sorted((word["word"] for word in solved), key=len, reverse=True)[:count]
    assert len(words) == count
    for word in words:
        player.play(game, word)
    return words


def rated_match(site, winner, loser):
    for player in (winner, loser):
        player.post("/queue", mode="classic")
    site.clock.skip(2)
    game = quick_match(winner, loser)
    site.clock.skip(3)
    game = winner.wait_for(game, "active")
    play_solved(winner, game, 1)
    for player in (winner, loser):
        player.act(game, "pass")
    return game

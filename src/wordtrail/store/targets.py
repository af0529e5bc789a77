"""The words that stay among a player's misses until they are found."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, delete, func, insert, select

from wordtrail.store.tables import targets


def of(connection: Connection, player: str, language: str) -> dict[str, int]:
    """Each word and how often it had been missed, in the order in which they were added."""
    own = select(targets.c.word, targets.c.times).filter_by(player_id=player, language=language)
    return {row.word: row.times for row in connection.execute(own.order_by(targets.c.place))}


def add(connection: Connection, player: str, language: str, words: Mapping[str, int]) -> None:
    """The player's row must be locked."""
    last = connection.scalar(select(func.max(targets.c.place)).filter_by(player_id=player)) or 0
    known = of(connection, player, language)
    rows = [
        {"player_id": player, "language": language, "word": word, "times": times, "place": place}
        for place, (word, times) in enumerate(words.items(), start=last + 1)
        if word not in known
    ]
    if rows:
        connection.execute(insert(targets), rows)


def drop_found(connection: Connection, language: str, found: Mapping[str, Collection[str]]) -> None:
    """`found` has each player's words."""
    theirs = select(targets.c.player_id, targets.c.word).where(targets.c.player_id.in_(found))
    for player, word in connection.execute(theirs.filter_by(language=language)).all():
        if word in found[player]:
            own = delete(targets).filter_by(player_id=player, language=language)
            connection.execute(own.filter_by(word=word))

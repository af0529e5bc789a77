"""The operator's routes. The router checks the role, so none of them can forget to."""

from typing import Annotated, Literal

from fastapi import Depends, Query
from pydantic import Field

from wordtrail.accounts.names import clean_label, clean_name
from wordtrail.admin import actions, evidence, people, reports, words
from wordtrail.admin.actions import Acted, act
from wordtrail.admin.overview import Overview, overview
from wordtrail.rules.model.refusals import invalid
from wordtrail.rules.model.settings import LanguageCode, WordText
from wordtrail.rules.model.standing import Standing
from wordtrail.store.actions import State
from wordtrail.web.bodies import MAX_PAGE, PAGE, Limit, NewName, Plain
from wordtrail.web.callers import Caller, Wired
from wordtrail.web.routing import api_router
from wordtrail.words.languages.language import ENGLISH, language_of
from wordtrail.words.lists.reader import MAX_LETTERS

MOST_REASON = 200


async def _check_role(services: Wired, caller: Caller) -> None:
    await services.node.database.read(people.check_operator, caller)


router = api_router("admin", under="/admin", dependencies=[Depends(_check_role)])


class NewStanding(Plain):
    standing: Standing
    reason: str | None = Field(
        default=None, max_length=1000, description="Told to a suspended player. 200 characters."
    )


class FlaggedPlayer(Plain):
    player: str = Field(min_length=1, max_length=100)


class ReportIds(Plain):
    ids: list[Annotated[str, Field(max_length=100)]] = Field(min_length=1, max_length=MAX_PAGE)


class NewRuling(Plain):
    language: LanguageCode | None = None
    ruling: Literal["allowed", "banned", "none"]


@router.get("/overview")
async def get_overview(services: Wired) -> Overview:
    return await services.node.database.read(overview, services.node.clock())


@router.get("/reports")
async def list_reports(
    services: Wired,
    closed: bool = False,
    player: str | None = None,
    cursor: str | None = None,
    limit: Limit = PAGE,
) -> reports.ReportPage:
    """The open reports or the closed ones, newest first. With `player`, those about them."""
    return await services.node.database.read(
        reports.listed,
        services.cache,
        services.node.clock(),
        closed=closed,
        player=player,
        cursor=cursor,
        limit=limit,
    )


@router.get("/reports/{id}")
async def get_player_report(services: Wired, id: str) -> reports.PlayerReport:
    return await services.node.database.read(reports.one, services.cache, id, services.node.clock())


@router.post("/reports/close")
async def close_reports(services: Wired, caller: Caller, body: ReportIds) -> Acted:
    """A flagged game stays flagged."""
    chosen = await services.node.database.read(reports.still_open, body.ids)
    return await act(services.node, caller, State("reports", "closed", reports=chosen))


@router.get("/players")
async def find_players(
    services: Wired, q: Annotated[str, Query(max_length=200)] = ""
) -> people.FoundPlayers:
    """The newest 50 whose names hold `q`, or the one whose id it is."""
    return await services.node.database.read(people.search, q)


@router.get("/players/{id}")
async def get_player_details(services: Wired, id: str) -> people.PlayerDetails:
    return await services.node.database.read(people.details, id)


@router.get("/players/{id}/games")
async def list_game_records(
    services: Wired, id: str, cursor: str | None = None, limit: Limit = PAGE
) -> evidence.GameRecordPage:
    """Newest first, with those that were voided."""
    return await services.node.database.read(evidence.games_of, services.cache, id, cursor, limit)


@router.put("/players/{id}/standing")
async def set_standing(services: Wired, caller: Caller, id: str, body: NewStanding) -> Acted:
    typed = (body.reason or "").strip() if body.standing == "suspended" else ""
    reason = typed and clean_label(typed, "reason", MOST_REASON)
    return await act(services.node, caller, State("standing", body.standing, id, reason=reason))


@router.put("/players/{id}/name")
async def set_name(services: Wired, caller: Caller, id: str, body: NewName) -> Acted:
    """An account signs in with the new one. An operator may give a staff name."""
    return await act(services.node, caller, State("name", clean_name(body.name), id))


@router.get("/games/{id}")
async def get_evidence(services: Wired, id: str, player: str) -> evidence.Evidence:
    """A game, with one player's words and their times."""
    node = services.node
    game = await node.database.read(services.cache.one, id)
    return await node.database.read(evidence.evidence, game, player, node.clock())


@router.post("/games/{id}/void")
async def void_game(services: Wired, caller: Caller, id: str) -> Acted:
    """Take a game out of everybody's records, and give back the rating that it moved."""
    return await act(services.node, caller, State("game", "void", game=id))


@router.post("/games/{id}/clear")
async def clear_flag(services: Wired, caller: Caller, id: str, body: FlaggedPlayer) -> Acted:
    """Let a player's flagged game count, and close its report."""
    return await act(services.node, caller, State("flag", "cleared", body.player, id))


@router.get("/words")
async def list_refused_words(
    services: Wired, language: LanguageCode = ENGLISH
) -> words.RefusedWords:
    """The 50 that most players tried in vain in the last 2,000 games, and that have no ruling."""
    read = services.node.database.read
    return await read(words.refused_most, language, words.MOST_WORDS, words.LATEST_GAMES)


@router.put("/words/{word}")
async def rule_on_word(
    services: Wired,
    caller: Caller,
    word: WordText,
    body: NewRuling,
    language: LanguageCode = ENGLISH,
) -> Acted:
    """For new games. `none` leaves it to the bundled dictionary."""
    language = body.language or language
    if len(spelling := language_of(language).alphabet.normalize(word)) > MAX_LETTERS:
        raise invalid(
            "word",
            f"no board has room for more than {MAX_LETTERS} letters.",
            "too_long",
            most=MAX_LETTERS,
        )
    ruled = State("word", body.ruling, word=spelling, language=language)
    return await act(services.node, caller, ruled)


@router.get("/actions")
async def list_actions(
    services: Wired, cursor: str | None = None, limit: Limit = PAGE
) -> actions.ActionPage:
    """What operators have done, newest first."""
    return await services.node.database.read(actions.log, cursor, limit)


@router.post("/actions/{id}/undo")
async def undo_action(services: Wired, caller: Caller, id: str) -> Acted:
    """Logged as an action of its own, which can be undone too."""
    return await actions.undo(services.node, caller, id)

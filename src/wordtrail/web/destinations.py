"""The destinations that STOMP clients SEND to, each the twin of a REST route."""

from typing import Any, Protocol

from wordtrail.accounts.tokens import Bearer, hash_token
from wordtrail.rules.refusals import Refusal
from wordtrail.web import operations
from wordtrail.web.bodies import Body, GameQuery, NewBot, NewGame, NewGuest, NewWord
from wordtrail.web.callers import sign_in_first
from wordtrail.web.operations import Services

PREFIX = "/app/"


class Sender(Protocol):
    @property
    def player(self) -> str | None: ...

    def become(self, bearer: Bearer) -> None: ...


async def dispatch(services: Services, sender: Sender, destination: str, body: Any) -> object:
    match destination.removeprefix(PREFIX).split("/"):
        case ["games", game_id, "words"]:
            word = NewWord.model_validate(body)
            return await operations.play_word(services, _known(sender), game_id, word)
        case ["games", game_id, "info"]:
            return await services.reader.by_id(game_id, sender.player)
        case ["games", game_id, name] if name in operations.GAME_ACTIONS:
            action = operations.GAME_ACTIONS[name]
            return await action(services, _known(sender), game_id, Body.model_validate(body))
        case ["games", game_id, "bots"]:
            bot = NewBot.model_validate(body)
            return await operations.add_bot(services, _known(sender), game_id, bot)
        case ["games", "create"]:
            return await operations.create(services, _known(sender), NewGame.model_validate(body))
        case ["games", "list"]:
            query = GameQuery.model_validate(body)
            return await services.listing.listed(query.status, query.cursor, query.limit)
        case ["register"]:
            guest = await services.players.add_guest(NewGuest.model_validate(body).name)
            sender.become(Bearer(guest["player"]["id"], hash_token(guest["token"])))
            return guest
        case _:
            raise Refusal("not_found", "There is no such destination.")


def _known(sender: Sender) -> str:
    if sender.player is None:
        raise sign_in_first()
    return sender.player

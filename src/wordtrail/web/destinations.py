"""The destinations that STOMP clients SEND to, each the twin of a REST route."""

from typing import Any, Protocol

from wordtrail.accounts.players import SignedIn
from wordtrail.accounts.tokens import Bearer, hash_token
from wordtrail.rules.model.refusals import Refusal
from wordtrail.web import operations
from wordtrail.web.bodies import Body, GameQuery, InLanguage, NewBot, NewGame, NewGuest, NewWord
from wordtrail.web.callers import sign_in_first
from wordtrail.web.operations import Services
from wordtrail.words.languages.language import ENGLISH

PREFIX = "/app/"


class Sender(Protocol):
    address: str
    # When the message that is being handled reached the server.
    arrived: int
    registered: tuple[NewGuest, SignedIn] | None

    @property
    def player(self) -> str | None: ...

    async def sign_in(self, bearer: Bearer) -> None: ...


async def dispatch(services: Services, sender: Sender, destination: str, body: Any) -> object:
    match destination.removeprefix(PREFIX).split("/"):
        case ["games", game_id, "words"]:
            word = NewWord.model_validate(body)
            return await operations.play_word(
                services, _known(sender), game_id, word, sender.arrived
            )
        case ["games", game_id, "info"]:
            return await services.reader.by_id(game_id, sender.player)
        case ["games", game_id, name] if name in operations.GAME_ACTIONS:
            action = operations.GAME_ACTIONS[name]
            return await action(services, _known(sender), game_id, Body.model_validate(body))
        case ["games", game_id, "bots"]:
            bot = NewBot.model_validate(body)
            return await operations.add_bot(services, _known(sender), game_id, bot)
        case ["games", "create"]:
            wanted = NewGame.model_validate(body)
            return await operations.create(services, _known(sender), sender.address, wanted)
        case ["games", "list"]:
            query = GameQuery.model_validate(body)
            return await services.listing.listed(query.status, query.cursor, query.limit)
        case ["live"]:
            language = InLanguage.model_validate(body).language or ENGLISH
            return await operations.join_live(services, _known(sender), language)
        case ["register"]:
            return await _register(services, sender, NewGuest.model_validate(body))
        case _:
            raise Refusal("not_found", "There is no such destination.")


async def _register(services: Services, sender: Sender, body: NewGuest) -> SignedIn:
    if body.request_id and sender.registered and sender.registered[0] == body:
        return sender.registered[1]
    guest = await services.players.add_guest(body.name, sender.address)
    await sender.sign_in(Bearer(guest["player"]["id"], hash_token(guest["token"])))
    sender.registered = (body, guest)
    return guest


def _known(sender: Sender) -> str:
    if sender.player is None:
        raise sign_in_first()
    return sender.player

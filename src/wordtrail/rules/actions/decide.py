"""Turns a command into events, or refuses it."""

from msgspec.structs import replace

from wordtrail.rules.actions import clock, hosting, owning, seating
from wordtrail.rules.actions import commands as cmd
from wordtrail.rules.actions.arriving import arrive
from wordtrail.rules.actions.hints import give_hint
from wordtrail.rules.model.draft import Draft
from wordtrail.rules.model.events import RematchOffered, TotalsCorrected, Unsealed
from wordtrail.rules.model.game import Game
from wordtrail.rules.model.refusals import Refusal, not_a_player
from wordtrail.rules.modes.modes import flow_of
from wordtrail.rules.modes.simultaneous import carry_words
from wordtrail.rules.scoring.verdicts import earlier_verdict, spelling, verdict_view


def decide(game: Game, command: cmd.Command, now: int) -> Draft:
    """`now` is when the command reached the server. Raises Refusal, and then nothing changes."""
    draft = Draft(game, now)
    match command:
        case cmd.PlayWord():
            _play_word(draft, command)
        case cmd.Tick():
            clock.tick(draft)
        case cmd.ReplaceHost():
            if game.host == command.host and game.next_game is None:
                owning.pass_on_host(draft, command.present)
        case cmd.Arrive():
            for player in command.players:
                arrive(draft, player)
        case cmd.DropDeleted():
            _drop_deleted(draft, command.players)
        case cmd.CarryWords():
            carry_words(draft, command.player, command.words)
        case cmd.CorrectTotals():
            draft.add(TotalsCorrected(command.changes, command.round, at=now))
        case cmd.TakeOver():
            owning.take_over(draft, command.player, plays=command.plays)
            seating.fit_sharing(draft)
        case cmd.Stop():
            if game.status == "active":
                flow_of(game).finish(draft, "time")
        case cmd.Unseal():
            if game.sealed:
                draft.add(Unsealed(at=now))
        case cmd.PlayerCommand(request_id=None):
            _act(draft, command)
        case _:
            return _act_once(draft, command)
    return draft


def was_done(game: Game, command: cmd.PlayerCommand) -> bool:
    """Whether this very request has changed the game before."""
    return command.request_id is not None and _request_of(command) in game.requests


def _request_of(command: cmd.PlayerCommand) -> str:
    return f"{command.player} {type(command).__name__.lower()} {command.request_id}"


def _act_once(draft: Draft, command: cmd.PlayerCommand) -> Draft:
    """Mark the first event with the request, so that the same request does nothing again."""
    marked = Draft(draft.game, draft.now)
    if not was_done(draft.game, command):
        _act(draft, command)
    for event, _ in draft.steps:
        marked.add(event if marked.steps else replace(event, request=_request_of(command)))
    return marked


def _drop_deleted(draft: Draft, deleted: frozenset[str]) -> None:
    if draft.game.next_game is None:
        owning.replace_deleted_owner(draft, deleted)
        for player in sorted(deleted):
            if draft.game.belongs(player):
                seating.leave(draft, player)
        seating.fit_sharing(draft)


def _act(draft: Draft, command: cmd.PlayerCommand) -> None:
    if isinstance(command, cmd.Leave | cmd.StepOut):
        seating.leave(draft, command.player, stays_member=isinstance(command, cmd.StepOut))
    elif isinstance(command, cmd.OfferRematch):
        draft.add(RematchOffered(command.player, command.next_game, at=draft.now))
    else:
        # The player arrives first, since the command may end the round or need the host's rights.
        owning.take_back(draft, command.player)
        arrive(draft, command.player)
        _act_in_room(draft, command)
        # A host who starts the round may just have been carried into it.
        arrive(draft, command.player)
    seating.fit_sharing(draft)


def _act_in_room(draft: Draft, command: cmd.PlayerCommand) -> None:
    game, player = draft.game, command.player
    match command:
        case cmd.Join():
            seating.join(draft, player)
        case cmd.Enter():
            seating.enter(draft, player, command.present)
        case cmd.Pass():
            _check_playing(draft, player)
            flow_of(game).check_pass(game, player)
            seating.go_out(draft, player)
        case cmd.AskHint():
            _check_playing(draft, player)
            give_hint(draft, player)
        case cmd.AllowWord(hosts_room=True):
            hosting.allow_word(draft, command.word)
        case cmd.HandOver() | cmd.Close() if player != game.room.owner:
            raise Refusal("not_host", "Only the room's owner can do this.", "not_owner")
        case _:
            hosting.check_host(game, player)
            _act_as_host(draft, command)


def _act_as_host(draft: Draft, command: cmd.PlayerCommand) -> None:
    match command:
        case cmd.Start():
            seating.start(draft)
        case cmd.Hold():
            seating.hold(draft)
        case cmd.HandOver():
            seating.hand_over(draft, command.target, plays=command.plays)
        case cmd.Close():
            owning.close(draft)
        case cmd.AddBot():
            seating.add_bot(draft, command.level)
        case cmd.End():
            hosting.end(draft)
        case cmd.Pause():
            hosting.pause(draft)
        case cmd.Resume():
            hosting.resume(draft)
        case cmd.Remove():
            hosting.remove(draft, command.target)
        case cmd.Lock():
            hosting.lock(draft, command.locked)
        case cmd.ChangeSettings():
            hosting.change_settings(draft, command.settings, command.puzzle)
        case cmd.SetHandicap():
            hosting.set_handicap(draft, command.target, command.handicap)
        case cmd.SetSeries():
            hosting.set_series(draft, command.rounds)
        case cmd.AllowWord():
            hosting.allow_word(draft, command.word)
        case _:
            raise TypeError(f"no rule for {command!r}")


def _play_word(draft: Draft, command: cmd.PlayWord) -> None:
    game, player = draft.game, command.player
    word = spelling(game, command.word, command.path)
    seat = game.seats.get(player)
    verdict = earlier_verdict(seat, word, command.request_id) if seat else None
    if verdict is None:
        _check_playing(draft, player)
        arrive(draft, player)
        verdict = flow_of(game).play_word(draft, player, word, command.request_id)
    draft.verdict = verdict_view(game, word or command.word, verdict)


def _check_playing(draft: Draft, player: str) -> None:
    game = draft.game
    if player not in game.seats:
        raise not_a_player()
    seating.check_active(game)
    if game.seats[player].out:
        raise Refusal("not_active", "You have passed, so your part in this game is over.", "passed")
    if game.paused_at is not None and draft.now >= game.paused_at:
        raise Refusal("paused", "The host has paused the game.")

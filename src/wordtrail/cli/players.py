"""`wordtrail players`: what the operator can do about one player."""

from typing import TYPE_CHECKING, Annotated

import typer

from wordtrail.cli.options import DatabaseUrl, open_database
from wordtrail.failure import Failure

if TYPE_CHECKING:
    from sqlalchemy import Connection

app = typer.Typer(help="Look after players. A running server follows within seconds.")

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="An account's name, or a player's id.")]


@app.command()
def reset_password(who: Who, database: DatabaseUrl = None) -> None:
    """Give an account a new password and recovery code, and sign it out everywhere."""
    from wordtrail.accounts import passwords, signing
    from wordtrail.store import accounts

    password, code = passwords.new_recovery_code().lower(), passwords.new_recovery_code()
    hashed = passwords.hash_password_now(password)
    with open_database(database).writing() as connection:
        account = accounts.of(connection, _find(connection, who))
        if account is None:
            raise Failure(f"{who} is a guest, and has no password")
        renewed = account._replace(password_hash=hashed, recovery_hash=passwords.hash_code(code))
        signing.replace_secrets(connection, renewed)
    print(f"New password: {password}\nNew recovery code: {code}")


@app.command()
def find(text: str, database: DatabaseUrl = None) -> None:
    """Print the id and name of the 100 newest players whose names hold TEXT."""
    from wordtrail.store import players

    with open_database(database).reading() as connection:
        for player, name in players.search(connection, text, 100):
            print(f"{player}\t{name}")


@app.command()
def rename(who: Who, name: str, database: DatabaseUrl = None) -> None:
    """Change a player's name. An account signs in with the new one."""
    from wordtrail.accounts import names, players

    with open_database(database).writing() as connection:
        players.rename(connection, _find(connection, who), names.clean_name(name))
    print("Renamed.")


@app.command()
def remove(who: Who, database: DatabaseUrl = None) -> None:
    """Delete a player and their records for good. Others' games stay, without the name."""
    from wordtrail.accounts.deleting import delete_player

    with open_database(database).writing() as connection:
        delete_player(connection, _find(connection, who))
    print("Removed.")


@app.command()
def promote(who: Who, database: DatabaseUrl = None) -> None:
    """Let an account open the operator's page, /admin."""
    from wordtrail.store import accounts, players

    with open_database(database).writing() as connection:
        player = _find(connection, who)
        if accounts.of(connection, player) is None:
            raise Failure(f"{who} is a guest, and must sign up first")
        if players.by_ids(connection, [player])[player].standing == "suspended":
            raise Failure(f"{who} is suspended, and could not sign in")
        players.set_operator(connection, player, operator=True)
    print("Promoted. They can now open /admin.")


@app.command()
def demote(who: Who, database: DatabaseUrl = None) -> None:
    """Take the operator's page away from an account."""
    from wordtrail.store import players

    with open_database(database).writing() as connection:
        players.set_operator(connection, _find(connection, who), operator=False)
    print("Demoted.")


def _find(connection: "Connection", who: str) -> str:
    from wordtrail.accounts.names import name_key
    from wordtrail.store import accounts, players
    from wordtrail.store.ids import could_be_id

    # The id comes first, so that nobody can hide behind an account named as their id.
    if could_be_id(who) and players.find(connection, who):
        return who
    if account := accounts.named(connection, name_key(who)):
        return account.player_id
    raise Failure(f"no account has the name {who}, and no player has it as their id")

"""`wordtrail serve`."""

import errno
import ipaddress
import logging
import signal
import socket
import sys
from typing import Annotated
from urllib.parse import urlsplit

import segno
import typer

from wordtrail.cli.network import reachable_host
from wordtrail.cli.open_files import raise_open_file_limit
from wordtrail.cli.options import DatabaseUrl, database_url, open_database
from wordtrail.failure import Failure


def serve(
    host: Annotated[
        str, typer.Option(envvar="WORDTRAIL_HOST", help="0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="WORDTRAIL_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = 8080,
    database: DatabaseUrl = None,
    redis: Annotated[
        str | None,
        typer.Option(envvar="WORDTRAIL_REDIS", metavar="URL", help="Speeds up news between nodes."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="WORDTRAIL_TRUSTED_PROXY",
            metavar="ADDRESS",
            help="Believe X-Forwarded-For and -Proto from this address or network. May repeat.",
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="WORDTRAIL_PUBLIC_URL", metavar="URL", help="The address that players open."
        ),
    ] = None,
    family: Annotated[
        bool,
        typer.Option(
            "--family", envvar="WORDTRAIL_FAMILY", help="No rude words or names anywhere."
        ),
    ] = False,
    no_rate_limits: Annotated[
        bool,
        typer.Option(
            "--no-rate-limits",
            envvar="WORDTRAIL_NO_RATE_LIMITS",
            help="Lift every limit on a player or an address.",
        ),
    ] = False,
    backups: Annotated[
        str | None,
        typer.Option(
            envvar="WORDTRAIL_BACKUPS",
            metavar="FOLDER",
            help="Save a checked copy of a SQLite database here each day, and keep the last 14.",
        ),
    ] = None,
) -> None:
    """Run the game server."""
    # Imported here so that the other commands start quickly.
    from wordtrail.admin.backups import prepare_folder
    from wordtrail.app import create_app
    from wordtrail.runtime.bus import Bus, RedisBus
    from wordtrail.store.database import Database
    from wordtrail.web.memory import tune_gc
    from wordtrail.web.server import Server

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("wordtrail").setLevel(logging.INFO)
    public_url = _checked(public_url) if public_url else None
    proxies = [
        _network(entry) for text in trusted_proxy or () for entry in text.split(",") if entry
    ]
    bus = RedisBus(redis) if redis else Bus()
    backup_folder = prepare_folder(backups, database_url(database)) if backups else None
    # uvicorn drains on SIGTERM and then raises it again. By then it is a clean exit.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with _listen(host, port) as listener:
        open_database(database, create=True).close()
        opened = Database(database_url(database))
        port, reachable = listener.getsockname()[1], reachable_host(host)
        shared = public_url or (reachable and _url(reachable, port))
        app = create_app(
            opened,
            bus=bus,
            public_url=public_url,
            address=shared,
            family=family,
            rate_limits=not no_rate_limits,
            backups=backup_folder,
        )
        raise_open_file_limit()
        tune_gc()
        Server(app, lambda: _welcome(host, port, shared, str(opened)), proxies).run([listener])


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _welcome(host: str, port: int, shared: str | None, database: str) -> None:
    print(f"Wordtrail is ready at {shared or _url(host, port)}")
    if shared:
        if _can_print("▀▄█"):
            segno.make_qr(shared).terminal(compact=True, border=2)
    elif host in ("", "0.0.0.0", "::"):
        print("No local network was found. To name the address yourself, add --public-url")
    else:
        print("Only this computer can reach it. For other devices, add --host 0.0.0.0")
    print(f"Games are kept in {database}. Ctrl+C stops the server.", flush=True)


def _can_print(text: str) -> bool:
    return b"?" not in text.encode(sys.stdout.encoding, errors="replace")


def _checked(public_url: str) -> str:
    try:
        parts = urlsplit(public_url.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise Failure("--public-url must be a site's address, such as https://words.example.org")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text.strip(), strict=False))
    except ValueError:
        raise Failure(f"--trusted-proxy must be an IP address or network, not {text}") from None


def _listen(host: str, port: int) -> socket.socket:
    from wordtrail.web.server import listen

    try:
        return listen(host, port)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Failure(f"port {port} is in use; choose another with --port") from None
        raise Failure(f"cannot listen on {host}, port {port}: {error}") from None

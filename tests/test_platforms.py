"""What Windows and macOS do differently, as far as Linux can be made to do the same."""

import asyncio
import mimetypes
import os
import resource
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import pytest
from ifaddr import IP, Adapter
from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

from tests.support.api import BOARD_A, Client
from tests.support.school import at_once, open_socket
from tests.support.servers import COMMAND, PATIENCE, ServerThread, eventually
from tests.support.wire import Wire
from wordtrail.cli.network import network_address
from wordtrail.web.pages import MEDIA_TYPES, STATIC

WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "Wi-Fi", "192.168.1.20")


def test_files_keep_their_types_whatever_the_system_says(visitor, monkeypatch):
    mimetypes.init()
    for file in {file.suffix: file for file in STATIC.rglob("*.*")}.values():
        monkeypatch.setitem(mimetypes.types_map, file.suffix, "text/wrong")
        assert mimetypes.guess_type(file)[0] == "text/wrong"
        answer = visitor.http.get(f"{visitor.url}/{file.relative_to(STATIC)}")
        assert answer.headers["content-type"] == MEDIA_TYPES[file.suffix]
    assert MEDIA_TYPES[".js"].startswith("text/javascript")


def test_without_uvloop_a_word_is_played_and_a_closed_listener_is_opened_again(
    database_url, monkeypatch
):
    monkeypatch.setitem(sys.modules, "uvloop", None)
    site = ServerThread(database_url)
    try:
        ann = Client(site.url)
        game, wire = ann.create(board=BOARD_A), Wire.connected(site.url, ann.token)
        (listening,) = site._server.servers
        assert isinstance(listening.get_loop(), asyncio.BaseEventLoop)
        # As asyncio does on Windows when a client hangs up while it is being accepted.
        listening.get_loop().call_soon_threadsafe(listening.close)
        eventually(lambda: len(site._server.servers) == 2)
        assert ann.play(game, "cat")["verdict"] == "accepted"
        with closing(wire), closing(Wire.connected(site.url, ann.token)) as later:
            for each, word in ((wire, "queue"), (later, "quit")):
                assert each.ask(f"/app/games/{game['id']}/words", word=word)["data"]["points"]
    finally:
        site.stop()


@pytest.mark.parametrize("encoding", ["cp1252", "cp437"])
def test_commands_print_on_a_console_that_is_not_utf_8(site, encoding):
    Client(site.url, "Zoë 🦊")

    def printed(*arguments):
        env = os.environ | {"PYTHONIOENCODING": encoding, "WORDTRAIL_DATABASE": site.database_url}
        return subprocess.check_output(
            [*COMMAND, *arguments], env=env, encoding=encoding, timeout=PATIENCE
        )

    assert "Zoë \\U0001f98a" in printed("players", "find", "zo")
    assert "postgresql" in printed("serve", "--help")
    assert "queue" in printed("solve", BOARD_A)


@pytest.mark.parametrize(("encoding", "has_code"), [("ascii", False), ("utf-8", True)])
def test_the_qr_code_is_left_out_where_it_cannot_be_drawn(start_server, encoding, has_code):
    server = start_server("--public-url=http://zoë.test:1", env={"PYTHONIOENCODING": encoding})
    eventually(lambda: "Ctrl+C" in server.output())
    assert (len(server.output().splitlines()) > 10) == has_code


def adapter(description, connection, address):
    return Adapter("id", description, [IP(address, 24, connection)])


@pytest.mark.parametrize(
    ("description", "connection"),
    [
        ("Fortinet SSL VPN Virtual Ethernet Adapter", "Ethernet 3"),
        ("TAP-NordVPN Windows Adapter V9", "Ethernet 2"),
        ("TAP-Windows Adapter V9", "Local Area Connection"),
        ("WAN Miniport (IKEv2)", "School vpn"),
        ("WireGuard Tunnel", "office"),
        ("utun3", "utun3"),
    ],
)
def test_a_vpn_is_not_offered_to_phones(description, connection):
    vpn = adapter(description, connection, "10.8.0.2")
    assert network_address([vpn, adapter(*WIFI)]) == "192.168.1.20"
    assert network_address([vpn]) is None


def test_a_virtual_adapter_is_offered_only_if_there_is_no_other():
    virtual = adapter("Microsoft Wi-Fi Direct Virtual Adapter", "Connection* 2", "192.168.137.1")
    assert network_address([virtual, adapter(*WIFI)]) == "192.168.1.20"
    assert network_address([virtual]) == "192.168.137.1"


def test_a_server_started_with_256_open_files_holds_more_connections(start_server):
    before = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, before[1]))
    try:
        server = start_server()
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, before)
    all_open = asyncio.Barrier(400)

    async def visit(_):
        async with await open_socket(server.url):
            await all_open.wait()

    at_once(visit, 400)


@pytest.mark.parametrize("python", [(3, 11), (3, 14)], ids=str)
@pytest.mark.parametrize(
    ("system", "machine", "platforms"),
    [
        ("darwin", "x86_64", list(mac_platforms((11, 0), "x86_64"))),
        ("darwin", "arm64", list(mac_platforms((14, 0), "arm64"))),
        ("win32", "AMD64", ["win_amd64"]),
    ],
    ids=["Intel Mac", "Apple silicon", "Windows"],
)
def test_every_locked_dependency_has_a_wheel(python, system, machine, platforms):
    lock = tomllib.loads(Path(__file__).parents[1].joinpath("uv.lock").read_text("utf-8"))
    version = "{}.{}".format(*python)
    where = {"sys_platform": system, "platform_machine": machine}
    where |= {"python_version": version, "python_full_version": f"{version}.0"}
    usable = {*cpython_tags(python, platforms=platforms), *compatible_tags(python, None, platforms)}
    needed = [{"name": "wordtrail", "extra": ["mysql", "postgres", "redis"]}]
    while needed:
        need = needed.pop()
        if "marker" in need and not Marker(need["marker"]).evaluate(where):
            continue
        (package,) = (
            p
            for p in lock["package"]
            if p["name"] == need["name"] and p["version"] == need.get("version", p["version"])
        )
        needed += package.get("dependencies", [])
        for extra in need.get("extra", []):
            needed += package["optional-dependencies"][extra]
        names = [wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", [])]
        has_wheel = any(usable & parse_wheel_filename(name)[3] for name in names)
        assert has_wheel or package["name"] == "wordtrail", package["name"]

"""Runs the load in node/load.mjs against some servers, and measures those from outside (Linux)."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import func, select

from tests.support.servers import ServerProcess
from wordtrail import Lexicon
from wordtrail.store.database import Database
from wordtrail.store.tables import events
from wordtrail.words.dealing.dealing import deal
from wordtrail.words.languages.language import language_of

NODE = Path(__file__).with_name("node")
SERVER_CORE, LOAD_CORE = {0}, {1}


class Measured(NamedTuple):
    cpu_us_a_word: float
    idle_kb_a_player: float
    words_a_second: float
    p50_ms: float
    p99_ms: float

    def __str__(self) -> str:
        return (
            f"{self.cpu_us_a_word:6.0f} us a word {self.words_a_second:6.0f} words/s "
            f"p50 {self.p50_ms:5.1f} ms  p99 {self.p99_ms:6.1f} ms "
            f"{self.idle_kb_a_player:5.1f} KB idle"
        )


def cpu_seconds(pids: list[int]) -> float:
    fields = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
    return sum(int(f[11]) + int(f[12]) for f in fields) / os.sysconf("SC_CLK_TCK")


def memory_kb(pids: list[int]) -> int:
    pages = sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
    return pages * os.sysconf("SC_PAGE_SIZE") // 1024


def pin(pid: int, cores: set[int]) -> None:
    for thread in Path(f"/proc/{pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), cores)


@cache
def boards_file(folder: Path) -> Path:
    dealt = (
        deal(str(seed), language_of("en"), size=4, min_length=3, straight=False)
        for seed in range(100)
    )
    boards = [
        {"board": str(board), "words": Lexicon.default().find_words(board)} for board in dealt
    ]
    (folder / "boards.json").write_text(json.dumps(boards))
    return folder / "boards.json"


@contextmanager
def wordtrail(folder: Path, database: str, *options: str) -> Iterator[ServerProcess]:
    log = folder / f"{len(list(folder.iterdir()))}.log"
    server = ServerProcess(database, log, *options).start()
    try:
        yield server
    finally:
        server.kill()


def against_wordtrail(folder: Path, *nodes: ServerProcess, **plan: int) -> Measured:
    """Also checks that every word which was answered is in the database."""
    before = _stored_words(nodes[0].database)
    pids, ports = [node.process.pid for node in nodes], [node.port for node in nodes]
    measured, words = _run(folder, pids, ports=ports, **plan)
    assert _stored_words(nodes[0].database) - before == words, "a word was not stored"
    return measured


def against_peer(folder: Path, **plan: int) -> Measured:
    command = ["node", NODE / "peer.mjs", boards_file(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as peer:
        try:
            return _run(folder, [peer.pid], ports=[int(peer.stdout.readline())], peer=True, **plan)[
                0
            ]
        finally:
            peer.kill()


def _run(folder: Path, pids: list[int], **asked: object) -> tuple[Measured, int]:
    plan = {"room": 8, "rate": 1000, "seconds": 10, "boards": str(boards_file(folder))} | asked
    if len(pids) == 1:
        pin(pids[0], SERVER_CORE)
    empty = memory_kb(pids)
    command = ["node", NODE / "load.mjs", json.dumps(plan)]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, bufsize=1) as load:
        pin(load.pid, LOAD_CORE)

        def next_stage() -> dict:
            load.stdin.write("\n")
            return json.loads(load.stdout.readline())

        load.stdout.readline()
        idle = (memory_kb(pids) - empty) / plan["players"]
        next_stage()
        began = cpu_seconds(pids)
        played = next_stage()
        cpu = cpu_seconds(pids) - began
        next_stage()
    words = plan["rate"] * plan["seconds"]
    assert played["accepted"] == words, f"only {played['accepted']} of {words} were accepted"
    rate = words / played["seconds"]
    return Measured(cpu / words * 1e6, idle, rate, played["p50"], played["p99"]), words


def _stored_words(url: str) -> int:
    database = Database(url, patient=True)
    with database.reading() as connection:
        found = select(func.count()).where(events.c.body.like('{"type":"word_found"%'))
        count = connection.scalar(found)
    database.close()
    return count

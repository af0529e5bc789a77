import itertools

import pytest
from hypothesis import HealthCheck, settings

from tests.support.api import Client
from tests.support.servers import ServerProcess, ServerThread
from tests.support.wire import Wire

settings.register_profile(
    "steady",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("steady")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real process that many tests share."""
    folder = tmp_path_factory.mktemp("server")
    process = ServerProcess(f"sqlite:///{folder}/games.db", folder / "log").start()
    yield process
    process.kill()


@pytest.fixture
def start_server(tmp_path):
    """Starts real processes that the test may kill and start again."""
    started, numbers = [], itertools.count()

    def start(*options, database=f"sqlite:///{tmp_path}/games.db", env=None):
        started.append(
            ServerProcess(database, tmp_path / f"{next(numbers)}.log", *options, env=env)
        )
        return started[-1].start()

    yield start
    for process in started:
        process.kill()


@pytest.fixture
def site(tmp_path):
    """A server of the test's own, with an empty database and a clock that can skip ahead."""
    thread = ServerThread(f"sqlite:///{tmp_path}/games.db")
    yield thread
    thread.stop()


@pytest.fixture
def ann(site):
    return Client(site.url, "Ann")


@pytest.fixture
def bob(site):
    return Client(site.url, "Bob")


@pytest.fixture
def visitor(site):
    return Client(site.url, None)


@pytest.fixture
def connect(site):
    """Opens STOMP connections to the site, as a player or as nobody."""
    wires = []

    def open_wire(player=None, **options):
        wires.append(Wire.connected(site.url, player and player.token, **options))
        return wires[-1]

    yield open_wire
    for wire in wires:
        wire.close()

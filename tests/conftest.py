import pytest
from hypothesis import HealthCheck, settings

from tests.support.api import Client
from tests.support.servers import ServerProcess, ServerThread
from tests.support.services import DATABASE_SERVERS, Redis
from tests.support.wire import Wire
from wordtrail.web.memory import tune_gc

settings.register_profile(
    "steady",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("steady")


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    # Many tests wait for a server or a clock, so one worker a core leaves the cores idle.
    return (yield) + 2


def pytest_collection_finish():
    # Many servers run in this process, so it gets a server's settings.
    tune_gc()


def pytest_generate_tests(metafunc):
    if (
        metafunc.definition.get_closest_marker("storage")
        and "database_url" in metafunc.fixturenames
    ):
        metafunc.parametrize("database_url", ["sqlite", "mysql", "postgresql"], indirect=True)


@pytest.fixture(scope="session")
def new_database():
    """Makes an empty database on a server of the given kind, which is started on first use."""
    running = {}

    def create(kind, *, reuse=False):
        if kind not in running:
            running[kind] = DATABASE_SERVERS[kind]()
        return running[kind].emptied_database() if reuse else running[kind].new_database()

    create.servers = running
    yield create
    for service in running.values():
        service.remove()


@pytest.fixture
def database_url(request, tmp_path, new_database):
    kind = getattr(request, "param", "sqlite")
    if kind == "sqlite":
        return f"sqlite:///{tmp_path}/games.db"
    # Making the tables takes longer than most tests, and a `site` would make them at once.
    return new_database(kind, reuse="site" in request.fixturenames)


@pytest.fixture
def redis():
    service = Redis()
    yield service
    service.remove()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A real process that many tests share."""
    folder = tmp_path_factory.mktemp("server")
    process = ServerProcess(f"sqlite:///{folder}/games.db", folder / "log", "--no-rate-limits")
    yield process.start()
    process.kill()


@pytest.fixture
def start_server(tmp_path, database_url):
    """Starts real processes on one database, which the test may kill and start again."""
    started = []

    def start(*options, env=None, wait=True):
        log = tmp_path / f"{len(started)}.log"
        process = ServerProcess(database_url, log, *options, env=env, forked=not env)
        started.append(process)
        process.launch()
        return process.wait_until_ready() if wait else process

    yield start
    for process in started:
        process.kill()


@pytest.fixture
def start_site(database_url):
    """Starts servers on one database, each with a clock that can skip ahead."""
    started = []

    def start(**options):
        started.append(ServerThread(database_url, **options))
        return started[-1]

    yield start
    for thread in started:
        thread.stop()


@pytest.fixture
def site(start_site):
    """A server of the test's own, with an empty database."""
    return start_site()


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

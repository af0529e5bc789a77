from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event, select

from tests.support.servers import eventually
from wordtrail.runtime import readiness
from wordtrail.store.tables import facts

READ_ONLY = {
    "sqlite": "PRAGMA query_only=ON",
    "mysql": "SET SESSION TRANSACTION READ ONLY",
    "postgresql": "SET TRANSACTION READ ONLY",
}


@pytest.fixture
def ask(site, visitor):
    def ask(path="/readyz", after_seconds=2):
        site.clock.skip(after_seconds)
        return visitor.http.get(site.url + path)

    return ask


@pytest.mark.storage
def test_a_node_that_can_only_read_is_healthy_but_not_ready(site, ask):
    assert ask().json() == {"status": "ok"}
    with site.database.reading() as connection:
        assert connection.execute(select(facts)).all() == []

    @event.listens_for(site.database._engines.writing, "checkout")
    def forbid_writing(connection, *_):
        connection.cursor().execute(READ_ONLY[site.database.kind])

    refused = ask()
    assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
    assert ask("/healthz").status_code == 200


def test_a_node_is_not_ready_while_its_database_is_locked(site, ask, monkeypatch):
    with monkeypatch.context() as hurried, site.database.writing():
        hurried.setattr(readiness, "WAIT_SECONDS", 0.1)
        assert [ask().status_code for _ in range(3)] == [503] * 3
    eventually(lambda: ask().status_code == 200)


def test_many_callers_share_one_write(site, ask):
    statements = []
    engine = site.database._engines.writing
    event.listen(engine, "before_cursor_execute", lambda *call: statements.append(call[2]))
    with site.clock.stopped(), ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: ask(after_seconds=0).status_code, range(40)))
    assert answers == [200] * 40
    assert sum(sql.startswith("INSERT INTO facts") for sql in statements) == 1


def test_a_node_that_is_told_to_stop_while_it_is_asked_is_not_ready(site, ask):
    @event.listens_for(site.database._engines.writing, "before_cursor_execute")
    def stop_during_the_write(_connection, _cursor, sql, *_):
        if sql.startswith("INSERT INTO facts"):
            site._server.should_exit = True

    refused = ask()
    assert (refused.status_code, refused.json()["detail"]) == (503, "The server is shutting down.")

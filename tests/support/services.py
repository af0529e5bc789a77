"""Throwaway database and Redis servers, on free loopback ports, from installed programs."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import closing
from pathlib import Path

import psycopg
import pymysql
import pytest

from tests.support.servers import PATIENCE, eventually
from wordtrail.store.database import Database
from wordtrail.store.tables import metadata


def program(*names):
    debian = ["/usr/sbin", *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    for folder in [*os.get_exec_path(), *debian]:
        for name in names:
            if found := shutil.which(name, path=folder):
                return found
    return pytest.skip(f"{names[0]} is not installed")


class Service:
    stop_signal = signal.SIGKILL

    def __init__(self, *names):
        self.program = program(*names)
        self.databases = 0
        self.reused = None
        self.folder = Path(tempfile.mkdtemp(prefix="wordtrail-"))
        # PostgreSQL refuses to run as root, and MySQL has to be talked into it.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.set_up()
        self.start()

    def set_up(self):
        pass

    def run(self, *command):
        with (self.folder / "log").open("a") as log:
            arguments = [str(part) for part in command]
            return subprocess.Popen(
                arguments, stdout=log, stderr=log, user=self.user, cwd=self.folder
            )

    def start(self):
        self.process = self.run(self.program, *self.options())

        def ready():
            assert self.process.poll() is None, (self.folder / "log").read_text()
            try:
                self.ping()
            except (OSError, pymysql.Error, psycopg.Error):
                return False
            return True

        eventually(ready)

    def ping(self):
        self.execute("SELECT 1")

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait(PATIENCE)

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def new_database(self):
        self.databases += 1
        self.execute(f"CREATE DATABASE games{self.databases}")
        return f"{self.login}@127.0.0.1:{self.port}/games{self.databases}"

    def emptied_database(self):
        """The same one each time, with its tables and none of their rows."""
        if self.reused is None:
            self.reused = self.new_database()
            return self.reused
        with closing(Database(self.reused)) as database, database.writing() as connection:
            for table in metadata.sorted_tables:
                connection.execute(table.delete())
        return self.reused


class Redis(Service):
    def __init__(self):
        super().__init__("redis-server")
        self.url = f"redis://127.0.0.1:{self.port}"

    def options(self):
        return ["--port", self.port, "--bind", "127.0.0.1", "--save", ""]

    def ping(self):
        socket.create_connection(("127.0.0.1", self.port)).close()


class MySql(Service):
    """MariaDB or MySQL, whichever comes first on PATH."""

    login = "mysql://root"

    def __init__(self):
        super().__init__("mariadbd", "mysqld")

    def set_up(self):
        # A server that starts deletes every temporary table in its tmpdir, even another's.
        self.data = ["--no-defaults", f"--datadir={self.folder}/data", f"--tmpdir={self.folder}"]
        if "MariaDB" in subprocess.check_output([self.program, "--version"], text=True):
            self.own_options = ["--debug-no-sync", "--innodb-flush-method=nosync"]
            install = [
                program("mariadb-install-db"),
                *self.data,
                *self.own_options,
                "--auth-root-authentication-method=normal",
            ]
        else:
            self.own_options = ["--mysqlx=OFF", "--skip-log-bin"]
            install = [self.program, *self.data, "--initialize-insecure"]
        assert self.run(*install).wait() == 0, (self.folder / "log").read_text()

    def options(self):
        place = [
            f"--port={self.port}",
            "--bind-address=127.0.0.1",
            f"--socket={self.folder}/socket",
        ]
        # Commits reach the kernel but skip the disk, which a killed process cannot tell apart.
        return [*self.data, *place, *self.own_options, "--innodb-flush-log-at-trx-commit=2"]

    def execute(self, statement):
        with pymysql.connect(host="127.0.0.1", port=self.port, user="root") as connection:
            connection.cursor().execute(statement)


class Postgres(Service):
    login = "postgres://admin"
    # The immediate shutdown, which ends the backends too and needs recovery, as a crash does.
    stop_signal = signal.SIGQUIT

    def __init__(self):
        super().__init__("postgres")

    def set_up(self):
        initdb = Path(self.program).with_name("initdb")
        options = [
            "--username=admin",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        ]
        assert self.run(initdb, "data", *options).wait() == 0, (self.folder / "log").read_text()

    def options(self):
        return ["-D", "data", "-p", self.port, "-h", "127.0.0.1", "-k", self.folder, "-F"]

    def execute(self, statement):
        url = f"{self.login}@127.0.0.1:{self.port}/postgres"
        with psycopg.connect(url, autocommit=True) as connection:
            connection.execute(statement)


DATABASE_SERVERS = {"mysql": MySql, "postgresql": Postgres}

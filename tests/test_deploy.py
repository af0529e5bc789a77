"""The files in deploy/, with real programs. No container is started."""

import asyncio
import base64
import signal
import socket
import ssl
import subprocess
import sys
from pathlib import Path

import httpx
import psycopg
import pytest
import yaml

from tests.support.api import Client
from tests.support.office import word_file_with_a_photo
from tests.support.school import at_once, open_socket
from tests.support.servers import PATIENCE, ServerProcess
from tests.support.services import Postgres, Service, program
from wordtrail.cli.open_files import raise_open_file_limit

DEPLOY = Path(__file__).parents[1] / "deploy"


class Nginx(Service):
    """deploy/nginx.conf with one worker, and with its ports and files moved."""

    stop_signal = signal.SIGTERM

    def __init__(self, upstream):
        self.upstream = upstream
        super().__init__("nginx")

    def set_up(self):
        files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
        name = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes"]
        assert self.run(program("openssl"), "req", "-x509", *key, *name, *files).wait() == 0
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds)
        text = (DEPLOY / "nginx.conf").read_text("utf-8")
        for old, new in {
            "worker_processes auto;": "worker_processes 1; daemon off; pid pid;",
            "http {": f"http {{ access_log off; {scratch}",
            "127.0.0.1:8080": f"127.0.0.1:{self.upstream}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/ssl/wordtrail": str(self.folder),
        }.items():
            assert old in text
            text = text.replace(old, new)
        (self.folder / "nginx.conf").write_text(text, "utf-8")

    def options(self):
        return ["-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]

    def ping(self):
        socket.create_connection(("127.0.0.1", self.port)).close()


def test_one_worker_of_nginx_holds_a_schools_sockets(start_server, request):
    raise_open_file_limit()
    nginx = Nginx(start_server("--trusted-proxy=127.0.0.1").port)
    request.addfinalizer(nginx.remove)
    url = f"https://127.0.0.1:{nginx.port}"
    trust = ssl.create_default_context(cafile=nginx.folder / "fullchain.pem")
    all_open, opening = asyncio.Barrier(600), asyncio.Semaphore(100)

    async def visit(_):
        async with opening:
            opened = await open_socket(url, ssl=trust)
        async with opened:
            await all_open.wait()

    at_once(visit, 600)
    assert httpx.get(f"{url}/metrics", verify=trust, trust_env=False).status_code == 404


def test_nginx_lets_a_word_file_with_a_photo_through(start_server, request):
    nginx = Nginx(start_server("--trusted-proxy=127.0.0.1").port)
    request.addfinalizer(nginx.remove)
    url = f"https://127.0.0.1:{nginx.port}"
    response = httpx.post(
        f"{url}/api/v1/word-lists",
        json={"file": base64.b64encode(word_file_with_a_photo(9.5)).decode()},
        headers={"Origin": url},
        verify=ssl.create_default_context(cafile=nginx.folder / "fullchain.pem"),
        trust_env=False,
        timeout=PATIENCE,
    )
    assert [word["word"] for word in response.json()["words"]] == ["otter", "ano"]


class PostgresWithPasswords(Postgres):
    def set_up(self):
        super().set_up()
        rules = "host all admin 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"
        (self.folder / "data" / "pg_hba.conf").write_text(rules)


def test_composes_settings_take_a_password_with_any_signs(tmp_path, request):
    password, postgres = "p@ss/w%41rd:#? $x", PostgresWithPasswords()
    request.addfinalizer(postgres.remove)
    postgres.execute(f"CREATE USER wordtrail PASSWORD '{password}'")
    postgres.execute("CREATE DATABASE wordtrail OWNER wordtrail")
    with pytest.raises(psycopg.OperationalError):
        psycopg.connect(host="127.0.0.1", port=postgres.port, user="wordtrail", password="wrong")
    node = yaml.safe_load((DEPLOY / "compose.yaml").read_text("utf-8"))["services"]["first"]
    env = {
        name: value.replace("${DATABASE_PASSWORD:?}", password)
        for name, value in node["environment"].items()
        if name not in ("WORDTRAIL_REDIS", "WORDTRAIL_PUBLIC_URL")
    }
    url = env["WORDTRAIL_DATABASE"].replace("@postgres/", f"@127.0.0.1:{postgres.port}/")
    server = ServerProcess(url, tmp_path / "log", env=env).start()
    request.addfinalizer(server.kill)
    assert Client(server.url).id
    *_, check = node["healthcheck"]["test"]
    run = [sys.executable, "-c", check.replace("8080", str(server.port))]
    subprocess.run(run, check=True, timeout=PATIENCE, env={})

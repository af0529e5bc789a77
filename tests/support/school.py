"""Hundreds of players in one thread. The other helpers would take a thread or a pool for each."""

import asyncio
import json
from urllib.parse import urlsplit

from websockets.asyncio.client import connect


async def request(url, method, path, token=None, /, **body):
    """The status and the body of the answer."""
    place, content = urlsplit(url), json.dumps(body).encode() if body else b""
    reader, writer = await asyncio.open_connection(place.hostname, place.port)
    lines = [f"{method} {path} HTTP/1.0", "host: school", f"content-length: {len(content)}"]
    lines += [f"authorization: Bearer {token}"] if token else []
    writer.write("\r\n".join([*lines, "", ""]).encode() + content)
    head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
    writer.close()
    return int(head.split()[1]), answer


async def open_socket(url, token=None, **options):
    address = url.replace("http", "ws", 1) + "/ws"
    socket = await connect(address, proxy=None, open_timeout=60, ping_interval=None, **options)
    passcode = f"passcode:{token}\n" if token else ""
    await socket.send(f"CONNECT\naccept-version:1.2\n{passcode}\n\0")
    assert (frame := await socket.recv()).startswith("CONNECTED"), frame
    await socket.send("SUBSCRIBE\nid:0\ndestination:/user/queue/replies\n\n\0")
    return socket


async def ask(socket, destination, /, **body):
    await socket.send(f"SEND\ndestination:{destination}\n\n{json.dumps(body)}\0")
    return json.loads((await socket.recv()).removesuffix("\0").split("\n\n", 1)[1])


def at_once(make, count):
    """The results of `make(n)` for each n, all begun together."""

    async def gather():
        return await asyncio.gather(*map(make, range(count)))

    return asyncio.run(gather())

"""Serves the built client. Any address that is not a file or the API's is one of its screens."""

import asyncio
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from wordtrail.web.previews import with_preview

STATIC = Path(__file__).with_name("static")
# Python would ask the Windows registry, which may call a script plain text. No browser runs that.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".md": "text/markdown; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


class Pages(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC, check_dir=False)

    async def check_config(self) -> None:
        """The API works without a built client, so only a request for a page gets this error."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        folder = Path(path).parts[:1]
        if folder == ("api",) and Path(path).parts != ("api", "docs"):
            raise HTTPException(404)
        if not STATIC.is_dir():
            return PlainTextResponse("The client is not built. Run `make run` to build it.", 503)
        if folder == ("api",):
            path = "api-docs/index.html"
        elif folder != ("assets",) and not Path(path).suffix:
            return await _screen(Request(scope))
        response = await super().get_response(path, scope)
        if "content-type" in response.headers and (known := MEDIA_TYPES.get(Path(path).suffix)):
            response.headers["content-type"] = known
        # An asset's name holds a hash of its content, so it never goes stale.
        hashed = folder == ("assets",)
        response.headers["cache-control"] = "max-age=31536000, immutable" if hashed else "no-cache"
        return response


async def _screen(request: Request) -> Response:
    if request.method not in ("GET", "HEAD"):
        raise HTTPException(405)
    page = await asyncio.to_thread((STATIC / "index.html").read_text, encoding="utf-8")
    site = str(request.base_url).rstrip("/")
    page = await with_preview(page, request.state.services, site, request.scope["path"])
    return HTMLResponse(page, headers={"cache-control": "no-cache"})

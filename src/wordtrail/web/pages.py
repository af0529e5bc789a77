"""Serves the built client. Any address that is not a file or the API's is one of its screens."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC = Path(__file__).with_name("static")


class Pages(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=STATIC, check_dir=False)

    async def check_config(self) -> None:
        """The API works without the client, so its absence is told only to those who ask for it."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        folder = Path(path).parts[:1]
        if folder == ("api",) and Path(path).parts != ("api", "docs"):
            raise HTTPException(404)
        if not STATIC.is_dir():
            return PlainTextResponse("The client is not built. Run `make run` to build it.", 503)
        if folder == ("api",):
            path = "api-docs/index.html"
        elif folder != ("assets",) and not Path(path).suffix:
            path = "index.html"
        response = await super().get_response(path, scope)
        # An asset's name holds a hash of its content, so it never goes stale.
        hashed = folder == ("assets",)
        response.headers["cache-control"] = "max-age=31536000, immutable" if hashed else "no-cache"
        return response

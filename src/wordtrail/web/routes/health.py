"""For load balancers and monitors. These lie outside /api/v1."""

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from wordtrail.rules.model.refusals import Refusal
from wordtrail.store import games
from wordtrail.web.callers import Wired

router = APIRouter(include_in_schema=False)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(services: Wired) -> dict[str, str]:
    """503 while the database cannot be read."""
    await services.node.database.read(games.seqs, [""])
    return {"status": "ok"}


@router.api_route("/readyz", methods=["GET", "HEAD"])
async def ready(request: Request, services: Wired) -> dict[str, str]:
    """503 while the database cannot be written, and once the node has been told to stop."""
    is_stopping = request.state.is_stopping
    can_write = not is_stopping() and await services.readiness.can_write()
    if is_stopping():
        raise Refusal("unavailable", "The server is shutting down.")
    if not can_write:
        raise Refusal("unavailable", "The server cannot write to its database.")
    return {"status": "ok"}


@router.get("/metrics")
async def metrics(services: Wired) -> Response:
    node = services.node
    counts = await node.database.read(games.count_under_way)
    for status in ("open", "starting", "active"):
        node.metrics.games.labels(status).set(counts.get(status, 0))
    return Response(generate_latest(node.metrics.registry), media_type=CONTENT_TYPE_LATEST)

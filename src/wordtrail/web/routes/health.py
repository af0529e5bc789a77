"""For load balancers and monitors. These lie outside /api/v1."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from wordtrail.store import games
from wordtrail.web.callers import Wired

router = APIRouter(include_in_schema=False)


@router.api_route("/healthz", methods=["GET", "HEAD"])
async def health(services: Wired) -> dict[str, str]:
    """503 while the database cannot be read."""
    await services.node.database.read(games.seqs, [""])
    return {"status": "ok"}


@router.get("/metrics")
async def metrics(services: Wired) -> Response:
    node = services.node
    counts = await node.database.read(games.count_under_way)
    for status in ("open", "starting", "active"):
        node.metrics.games.labels(status).set(counts.get(status, 0))
    return Response(generate_latest(node.metrics.registry), media_type=CONTENT_TYPE_LATEST)

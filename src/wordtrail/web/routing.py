"""What every route of the REST API has in common.

Each router is made with its prefix and refusals, since `include_router` would build every route
a second time.
"""

from typing import Any

from fastapi import APIRouter

from wordtrail.web.openapi import REFUSED

PREFIX = "/api/v1"


def api_router(tag: str, *, under: str = "", **options: Any) -> APIRouter:
    return APIRouter(
        prefix=PREFIX + under,
        tags=[tag],
        responses=REFUSED,
        generate_unique_id_function=lambda route: route.name,
        **options,
    )

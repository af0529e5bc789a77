"""Rewrites docs/openapi.json and docs/stomp.json from the server's own types."""

import json
from pathlib import Path

from wordtrail.web.api import build_rest
from wordtrail.web.stomp_schema import stomp_schema

if __name__ == "__main__":
    docs = Path(__file__).parents[1] / "docs"
    for name, schema in (("openapi", build_rest().openapi()), ("stomp", stomp_schema())):
        (docs / f"{name}.json").write_text(json.dumps(schema, indent=2) + "\n", encoding="utf-8")

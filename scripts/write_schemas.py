"""Rewrites docs/openapi.json from the server's routes. The client's types are made from it."""

import json
from pathlib import Path

from wordtrail.web.api import build_rest

if __name__ == "__main__":
    target = Path(__file__).parents[1] / "docs" / "openapi.json"
    target.write_text(json.dumps(build_rest().openapi(), indent=2) + "\n", encoding="utf-8")

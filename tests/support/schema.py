"""Holds each STOMP message that a test receives to the committed schema."""

import json
from functools import cache
from pathlib import Path

import jsonschema_rs

COMMITTED = json.loads((Path(__file__).parents[2] / "docs" / "stomp.json").read_text())


@cache
def _validator(destination):
    # Clients must put up with unknown fields, but this server may not send one unannounced.
    shapes = {
        name: {"additionalProperties": False} | shape for name, shape in COMMITTED["$defs"].items()
    }
    return jsonschema_rs.validator_for({**COMMITTED["subscribe"][destination], "$defs": shapes})


def check_message(destination, message):
    if destination.startswith("/topic/live/"):
        destination = "/topic/live/{language}"
    known = destination in COMMITTED["subscribe"]
    _validator(destination if known else "/topic/games/{id}").validate(message)

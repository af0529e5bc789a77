"""Says what a field means, both to a reader of the code and in the API's schemas."""

from pydantic import Field


def about(meaning: str) -> object:
    return Field(description=meaning)

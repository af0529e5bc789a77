"""The quick part of the fuzzing. `python -m tests.fuzz` runs longer, and caps time and memory."""

import pytest

from tests.fuzz.targets import TARGETS

INPUTS = {"stomp": 600, "boards": 1500, "lists": 500, "rosters": 500, "office": 4}


@pytest.mark.parametrize("name", TARGETS)
def test_any_input_is_read_or_clearly_refused(name):
    target = TARGETS[name]
    calls = (target.case(0, number, longest=2_000)[0] for number in range(INPUTS[name]))
    assert set(map(target.accepts, calls)) == {True, False}

"""The `wordtrail` command, run in this process, which is far quicker than starting another."""

import io
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

import pytest

from wordtrail.cli import main


def wordtrail(*arguments, database, typed="", fails=False):
    """What it prints. If it `fails`, that must be with one line on standard error."""
    out, errors = io.StringIO(), io.StringIO()
    argv = ["wordtrail", *map(str, arguments), "--database", database]
    with (
        patch.multiple(sys, argv=argv, stdin=io.StringIO(typed)),
        redirect_stdout(out),
        redirect_stderr(errors),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    assert bool(ended.value.code) == fails, errors.getvalue()
    assert not fails or len(errors.getvalue().splitlines()) == 1
    return out.getvalue() + errors.getvalue()

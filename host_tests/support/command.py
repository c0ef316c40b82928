"""Runs `satchel` in this process, as a shell would."""

import contextlib
import io
import json
import sys
from dataclasses import dataclass
from unittest import mock

import pytest

from satchel_tools.cli import main


@dataclass
class Result:
    code: int
    out: str
    err: str


def satchel(*arguments):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", newline="") for _ in range(2))
    with (
        mock.patch.object(sys, "argv", ["satchel", *map(str, arguments)]),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(err),
        pytest.raises(SystemExit) as stop,
    ):
        main()
    return Result(stop.value.code or 0, *(each.detach().getvalue().decode() for each in (out, err)))


def output(*arguments):
    result = satchel(*arguments)
    assert result.code == 0, result.err
    return result.out


def as_json(*arguments):
    return json.loads(output(*arguments, "--json"))


def refusal(*arguments):
    """The one message of a command that must exit 2."""
    result = satchel(*arguments)
    assert (result.code, result.err.count("\n")) == (2, 1), result
    return result.err

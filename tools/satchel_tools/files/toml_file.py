"""TOML files checked against a pydantic model, with errors in their author's terms."""

import tomllib
import types
from pathlib import Path
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ConfigDict, ValidationError

from satchel_tools import InputError
from satchel_tools.files.names import suggestion
from satchel_tools.files.text import read_text

LIMIT = 256 * 1024

_SHAPES = {
    "int_type": "a whole number, without quotes",
    "string_type": "text in quotes",
    "bool_type": "true or false",
    "list_type": "a list in [ ]",
    "dict_type": "a table",
    "model_type": "a table",
}


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


M = TypeVar("M", bound=Model)


class Problem(Exception):
    """Something wrong at a key of a file, whose name the caller adds."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(f"{key}: {cause}")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path, LIMIT)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        curly = any(mark in text for mark in ("= “", "= ‘", "[“"))
        hint = ' Use straight quotes ("), not curly ones.' if curly else ""
        raise InputError(f"{path}: not valid TOML: {error}.{hint}") from error
    except (RecursionError, ValueError) as error:
        raise InputError(f"{path}: not valid TOML: a value is too long or too deep") from error


def validate(model: type[M], data: dict[str, Any], path: Path) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as failure:
        # A misspelt key is also a missing one; report the misspelling.
        error = min(failure.errors(), key=lambda each: each["type"] != "extra_forbidden")
        place = [part for part in error["loc"] if part != "[key]"]
        if error["type"] == "extra_forbidden":
            cause = f"unknown key. {suggestion(str(place[-1]), _keys_at(model, place[:-1]))}"
        elif error["type"] == "missing":
            cause = "this key is missing"
        elif error["type"] in _SHAPES:
            cause = f"this must be {_SHAPES[error['type']]}"
        else:
            cause = error["msg"].removeprefix("Value error, ").replace("Input should", "this must")
        raise InputError(f"{path}: {_key(data, place)}: {cause}") from failure


def _key(data: Any, place: list[str | int]) -> str:  # noqa: ANN401
    """Such as `rooms.shaman.number`: an entry of a list goes by its id, or its place from 1."""
    key = ""
    for part in place:
        try:
            data = data[part]
        except (KeyError, IndexError, TypeError):
            data = None
        name = data.get("id") if isinstance(data, dict) and isinstance(part, int) else part
        key += f".{name}" if isinstance(name, str) else f"[{int(part) + 1}]"
    return key.removeprefix(".") or "the file"


def _keys_at(kind: Any, place: list[str | int]) -> list[str]:  # noqa: ANN401
    while get_origin(kind) in (Annotated, Union, types.UnionType):
        kind = get_args(kind)[0]
    if not (isinstance(kind, type) and issubclass(kind, BaseModel)):
        return _keys_at(get_args(kind)[-1], place[1:])
    fields = {field.alias or name: field for name, field in kind.model_fields.items()}
    return _keys_at(fields[str(place[0])].annotation, place[1:]) if place else list(fields)

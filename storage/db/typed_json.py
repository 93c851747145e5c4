"""Dataclasses stored as JSON.

A key that the class does not know is kept and written back, so that an older instance neither
breaks on a newer one's data nor drops it. A new field needs a default, and a class no slots.
"""

import json
from dataclasses import is_dataclass
from functools import cache
from typing import Any, TypeVar

import pydantic_core
from pydantic import TypeAdapter

T = TypeVar("T")


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def parse(text: str | bytes) -> Any:
    """Parse as `json.loads` does, in a third of the time."""
    try:
        return pydantic_core.from_json(text, cache_strings="keys")
    except ValueError:  # it is stricter, and half a surrogate pair must not fail a whole batch
        return json.loads(text)


def parse_stored(text: str | bytes) -> Any:
    """Parse a stored value. A damaged one is None, so the rest of its row can still be read."""
    try:
        return parse(text)
    except ValueError:
        return None


def from_json(kind: type[T], stored: object) -> T:
    """Build a `kind` from stored data, or raise `ValueError` if the data does not fit."""
    value: T = _adapter(kind).validate_python(stored, extra="allow")  # type: ignore[arg-type]
    return value


def to_json(value: Any) -> Any:
    if isinstance(value, list):
        return [to_json(item) for item in value]
    if is_dataclass(value):
        return {name: to_json(item) for name, item in vars(value).items()}
    return value

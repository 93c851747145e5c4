"""The parameters of a call, the same whichever way its body was encoded."""

import json
from contextlib import suppress
from typing import Any, Self, TypeVar

from aiohttp import web

from bot.sandbox.telegram.errors import Json, bad_request

T = TypeVar("T")

# Forms carry everything as strings. These fields stay so even when they look like JSON.
_VERBATIM = frozenset(
    {
        "callback_query_id",
        "caption",
        "file_id",
        "inline_message_id",
        "inline_query_id",
        "language_code",
        "next_offset",
        "secret_token",
        "text",
        "url",
    }
)


async def read_params(request: web.Request) -> Json:
    fields: Json = dict(request.query)
    try:
        if request.content_type == "application/json" and request.can_read_body:
            fields.update(await request.json())
        else:
            fields.update(await request.post())
    except (TypeError, ValueError):
        raise bad_request("can't parse the request body") from None
    return {name: _decode(name, value) for name, value in fields.items()}


class SentFile(bytes):
    name: str

    def __new__(cls, content: bytes, name: str) -> Self:
        file = super().__new__(cls, content)
        file.name = name
        return file


def _decode(name: str, value: object) -> object:
    if isinstance(value, web.FileField):
        with value.file as file:
            return SentFile(file.read(), value.filename)
    if isinstance(value, str) and name not in _VERBATIM:
        with suppress(ValueError):
            return json.loads(value)
    return value


def optional(params: Json, name: str, kind: type[T], default: T) -> T:
    value = params.get(name)
    if value is None:
        return default
    if not isinstance(value, kind):
        raise bad_request(f'field "{name}" must be of type {kind.__name__}')
    return value


def required(params: Json, name: str, kind: type[T]) -> T:
    if params.get(name) in (None, ""):
        raise bad_request(f"{name} is empty")
    return optional(params, name, kind, kind())


def objects(items: Any, what: str) -> list[Json]:
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise bad_request(f"expected an Array of {what}")
    return items

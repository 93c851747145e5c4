"""Somebody else's reading of the Bot API: aiogram's models, made from Telegram's documentation."""

from contextlib import contextmanager

from aiogram import methods, types
from pydantic import BaseModel, ValidationError


def unknown_fields(value, path):
    if isinstance(value, list):
        for item in value:
            yield from unknown_fields(item, path)
    elif isinstance(value, BaseModel):
        yield from (f"{path}.{name} is unknown" for name in value.model_extra or ())
        for name in value.model_fields_set & type(value).model_fields.keys():
            yield from unknown_fields(getattr(value, name), f"{path}.{name}")


def faults_in(model, data):
    try:
        return list(unknown_fields(model.model_validate(data), model.__name__))
    except ValidationError as error:
        return [str(error)]


def faults_in_call(method, params):
    # An uploaded file stands where the API also takes a file's id.
    params = {name: "file" if isinstance(v, bytes) else v for name, v in params.items()}
    return faults_in(getattr(methods, method[0].upper() + method[1:]), params)


@contextmanager
def checked_by_aiogram(server):
    """Every call that the bot makes, and every update that the server makes."""
    faults = set()
    server.on_call = lambda method, params: faults.update(faults_in_call(method, params))
    server.updates.on_offered = lambda update: faults.update(faults_in(types.Update, update))
    yield
    assert faults == set()

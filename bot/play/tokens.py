"""The unguessable part of a link. Its prefix says what it leads to."""

import secrets


def new_token(prefix: str) -> str:
    return prefix + secrets.token_urlsafe(12)


def token_pattern(prefix: str) -> str:
    return prefix + "[A-Za-z0-9_-]{16}"

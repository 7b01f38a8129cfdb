"""What every route needs: JSON in and out, and a journey's file from its name."""

from pathlib import Path
from typing import TypeVar

import msgspec
from flask import Response, abort, current_app, has_app_context, request

from sunbright.rules.errors import SunbrightError
from sunbright.store.folder import save_called

T = TypeVar("T")


def reply(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def sent(shape: type[T]) -> T:
    try:
        return msgspec.json.decode(request.get_data(), type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SunbrightError(f"That request makes no sense ({error}). Reload the page.") from error


def given_font() -> str | None:
    """The file that `serve --font` named."""
    return current_app.config.get("FONT") if has_app_context() else None


def shelved(name: str) -> Path:
    """A name is only ever compared with what is on the shelf, so it cannot lead anywhere else."""
    if save := save_called(name):
        return save
    abort(404, f"There is no journey called “{name}” on the shelf. Choose one from the shelf.")

"""Remembers the journeys in play, in case a sync tool puts an older save back over one."""

from contextlib import suppress
from pathlib import Path
from threading import Lock
from urllib.parse import quote

from flask import Flask, Response, current_app, g, has_app_context, request

from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.store.folder import is_there, save_called, shelved_at
from sunbright.store.put_back import NOTICE, keep_seen

_MOST_IN_PLAY = 16
_LOCK = Lock()


def _in_play() -> dict[Path, tuple[Journey, int | None]]:
    shown: dict[Path, tuple[Journey, int | None]] = current_app.extensions["in_play"]
    return shown


def remember(save: Path, journey: Journey) -> None:
    """It has been shown to a tab."""
    if has_app_context():
        with _LOCK:
            shown = _in_play()
            shown.pop(save, None)
            shown[save] = journey, shelved_at(save)
            if len(shown) > _MOST_IN_PLAY:
                del shown[next(iter(shown))]


def _look() -> None:
    if request.endpoint == "play.ahead":
        return  # The player asked for nothing, and may not be there to be told.
    name = (request.view_args or {}).get("name")
    with _LOCK:
        shown = _in_play()
        if name is None and request.method == "POST":  # A new journey may be about to take a gone one's name.
            for gone in [save for save in shown if not is_there(save)]:
                del shown[gone]
        elif name and request.path.startswith("/api/") and (save := save_called(name)) in shown and save:
            journey, since = shown[save]
            with suppress(SunbrightError):  # The route will say what is wrong with the save.
                g.put_back = since == shelved_at(save) and keep_seen(save, journey)


def _tell(response: Response) -> Response:
    if g.get("put_back"):
        response.headers["Sunbright-Notice"] = quote(NOTICE)
    return response


def watch_saves(app: Flask) -> None:
    app.extensions["in_play"] = {}
    app.before_request(_look)
    app.after_request(_tell)

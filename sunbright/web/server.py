"""Serves the application to this machine alone."""

import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread

from flask import Flask
from waitress import wasyncore
from waitress.server import create_server

from sunbright.rules.errors import SunbrightError
from sunbright.store.files import write_whole
from sunbright.store.folder import shelf_folder
from sunbright.store.journey_file import MOST_PDF_BYTES

_LAST_PORT = ".port"


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server(("127.0.0.1", port))
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (while")[0]
        raise SunbrightError(
            f"Cannot serve on port {port}: {cause}. Give another --port, or leave it out for a free one."
        ) from error


def _listen_as_before() -> socket.socket:
    """On this shelf's last port if that is free, so that a tab left open carries on after a restart."""
    with suppress(OSError, ValueError, OverflowError, SunbrightError):
        return _listen(int((shelf_folder() / _LAST_PORT).read_bytes()))
    return _listen(0)


@contextmanager
def serving(app: Flask, port: int | None = 0) -> Iterator[str]:
    """Gives the address, and serves until the block ends. Port 0 is any free one, and None the last one."""
    listener = _listen_as_before() if port is None else _listen(port)
    with suppress(SunbrightError):
        write_whole({shelf_folder() / _LAST_PORT: str(listener.getsockname()[1]).encode()})
    # A shelf of thumbnails queues up by design, and waitress would warn of each.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    channels: dict[int, socket.socket] = {}
    # Waitress refuses in plain text, so its own limit is only a backstop for Flask's.
    server = create_server(
        app,
        channels,
        sockets=[listener],
        threads=8,
        max_request_body_size=2 * MOST_PDF_BYTES,
    )
    loop = Thread(target=server.run, daemon=True)
    loop.start()
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
    finally:
        server.task_dispatcher.shutdown()  # A move that is being saved finishes first.
        # Sockets are closed by the loop's own thread, which ends once it has none.
        server.trigger.pull_trigger(lambda: wasyncore.close_all(channels))  # type: ignore[union-attr]
        loop.join(5)

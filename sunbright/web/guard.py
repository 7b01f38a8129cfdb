"""Keeps other sites out: only this server's own pages may read or change a journey."""

from flask import Flask, Response, abort, request

from sunbright.store.journey_file import MOST_PDF_BYTES

LARGEST_UPLOAD = 20_000_000

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self';"
        " connect-src 'self'; form-action 'none'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def _check_sender() -> None:
    own, origin = request.host_url.rstrip("/"), request.headers.get("Origin")
    # Browsers name the origin of every write, but of a read only when a script elsewhere asks.
    foreign = origin != own and (origin is not None or request.method not in ("GET", "HEAD"))
    # A link from elsewhere may open a page, as a page alone holds no journey.
    elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    if foreign or (elsewhere and request.path.startswith("/api/")):
        abort(403, f"Only Sunbright's own pages may do that. Open {own} and try there.")


def _allow_for_pdf() -> None:
    """Whatever the command line opens, the browser opens too."""
    if request.path == "/api/open":
        request.max_content_length = MOST_PDF_BYTES


def _sealed(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    return response


def guard(app: Flask) -> None:
    # Any other Host is a site that has pointed its own name at this machine.
    app.config.update(TRUSTED_HOSTS=["127.0.0.1", "localhost"], MAX_CONTENT_LENGTH=LARGEST_UPLOAD)
    app.before_request(_check_sender)
    app.before_request(_allow_for_pdf)
    app.after_request(_sealed)

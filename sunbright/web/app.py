"""The Flask application: its pages, their fonts, and the routes behind them."""

from flask import Flask, Response, abort, request, send_file
from werkzeug.exceptions import HTTPException, InternalServerError, RequestEntityTooLarge

from sunbright.export.svg import TEXT_CSS
from sunbright.rules.errors import SunbrightError
from sunbright.rules.text import tidy
from sunbright.scene.fonts import FILES, font_file
from sunbright.web import atlas, campaigns, downloads, play, shelf, start
from sunbright.web.guard import guard
from sunbright.web.mends import refusal
from sunbright.web.put_back import watch_saves
from sunbright.web.wire import reply
from sunbright.web.workshop import routes as workshop

# Windows takes these from its registry, where .js is often text/plain, which no browser will run.
_TYPES = {"js": "text/javascript", "css": "text/css", "svg": "image/svg+xml", "html": "text/html"}


class _App(Flask):
    def send_static_file(self, filename: str) -> Response:
        response = super().send_static_file(filename)
        response.mimetype = _TYPES.get(filename.rpartition(".")[2], "application/octet-stream")
        return response


def _refusal(error: Exception) -> Response:
    if isinstance(error, RequestEntityTooLarge):
        megabytes = (request.max_content_length or 0) // 1_000_000
        return reply({"error": f"That is over {megabytes} MB. Choose a smaller file."}, 413)
    if isinstance(error, InternalServerError):
        fault = "Sunbright hit a fault of its own; its terminal has the details. Your saves are safe."
        return reply({"error": fault}, 500)
    if isinstance(error, HTTPException):
        return reply({"error": tidy(error.description or error.name)}, error.code or 400)
    return reply(refusal(error) if isinstance(error, SunbrightError) else {"error": tidy(str(error))}, 400)


def _font(style: str) -> Response:
    if style not in FILES:
        abort(404)
    return send_file(font_file(style), mimetype="font/ttf", max_age=3600)


def _font_css() -> Response:
    faces = (
        f"@font-face{{font-family:sunbright-{one};src:url({one}.ttf);font-display:block}}" for one in FILES
    )
    return Response("".join(faces) + TEXT_CSS, mimetype="text/css")


def create_app(*, font: str | None = None) -> Flask:
    app = _App(__name__)
    app.config["FONT"] = font
    guard(app)
    watch_saves(app)
    app.add_url_rule("/", "shelf-page", lambda: app.send_static_file("shelf.html"))
    app.add_url_rule("/journey/<name>", "play-page", lambda name: app.send_static_file("play.html"))
    app.add_url_rule("/campaign/<name>", "atlas-page", lambda name: app.send_static_file("campaign.html"))
    app.add_url_rule("/workshop", "workshop-door", lambda: app.send_static_file("workshop.html"))
    app.add_url_rule("/workshop/<name>", "workshop-page", lambda name: app.send_static_file("workshop.html"))
    app.add_url_rule("/fonts/<style>.ttf", view_func=_font)
    app.add_url_rule("/fonts/fonts.css", view_func=_font_css)
    for part in (shelf, campaigns, atlas, start, play, downloads, workshop):
        app.register_blueprint(part.routes, url_prefix="/api")
    app.register_error_handler(SunbrightError, _refusal)
    app.register_error_handler(HTTPException, _refusal)
    return app

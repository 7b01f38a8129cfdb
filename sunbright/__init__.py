"""Sunbright, a solo journaling map-game. What `__all__` lists is public; nothing else is."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sunbright.game.auto import autoplay
    from sunbright.game.start import new_journey
    from sunbright.publish.api import bind, load, render, save
    from sunbright.rules.errors import SunbrightError
    from sunbright.rules.summary import summary

__all__ = ["SunbrightError", "autoplay", "bind", "load", "new_journey", "render", "save", "summary"]

# Imported on first use, so that `sunbright --help` does not wait for Shapely and ReportLab.
_HOMES = {
    "SunbrightError": "rules.errors",
    "autoplay": "game.auto",
    "bind": "publish.api",
    "load": "publish.api",
    "new_journey": "game.start",
    "render": "publish.api",
    "save": "publish.api",
    "summary": "rules.summary",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'sunbright' has no attribute {name!r}")
    return getattr(import_module(f"sunbright.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__

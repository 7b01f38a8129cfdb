"""Each world's land. Symbols are drawn about the middle of their foot, and lit from the upper left."""

from importlib import import_module

from sunbright.land.art.kit import Art
from sunbright.rules.setting import Base


def art_for(base: Base) -> Art:
    art: Art = import_module(f"sunbright.land.art.{base}").ART
    return art

"""Each world's land. Symbols are drawn about the middle of their foot, and lit from the upper left."""

from functools import lru_cache
from importlib import import_module

from sunbright.land.art.kit import Art
from sunbright.rules.setting import Setting
from sunbright.rules.world import World
from sunbright.tables.worlds import built_in_world, world_of


@lru_cache(maxsize=16)
def _art(world: World) -> Art:
    if world.base:
        from sunbright.land.art.figures import art_of_figures

        return art_of_figures(world, art_for)
    art: Art = import_module(f"sunbright.land.art.{world.name}").ART
    return art


def art_for(source: Setting | World | str) -> Art:
    """A string is a built-in world's name."""
    if isinstance(source, str):
        return _art(built_in_world(source))
    return _art(world_of(source) if isinstance(source, Setting) else source)

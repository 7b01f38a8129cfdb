"""Whether a save's world holds together, and has every land that its routes cross."""

from sunbright.rules.errors import SunbrightError
from sunbright.rules.facts import Plotted
from sunbright.rules.journey import Journey
from sunbright.rules.world import World
from sunbright.tables.worlds import built_in_world, world_names, world_of


def _flaw_in_own(world: World, base: World) -> str:
    named = [land for one in world.terrains for land in one.beyond]
    named += [land for _, lands in (*world.wet, *world.dry) for land in lands]
    if len(set(world.lands)) < len(world.lands) or not {*named, world.summit} <= set(world.lands):
        return "its world's lands do not agree"
    if world.base != base.name or any(one.like not in base.lands for one in world.terrains):
        return "its world does not match its base"
    if any(not climate or min(climate)[0] > 2 for climate in (world.wet, world.dry)):
        return "its world has no land for some Difficulty"
    figures = [*world.settlements, *world.landmarks, *world.afloat, *world.compasses, *world.ripples]
    figures += [*world.ground, *(figure for one in world.terrains for figure in one.symbols)]
    if any(one.files or bool(one.built_in) == bool(one.drawings) for one in figures):
        return "one of its world's symbols has no drawing"
    if world.fonts:
        from sunbright.scene.fonts import fault_in_font

        if any(fault_in_font(one.data) for one in world.fonts):
            return "one of its world's fonts cannot be used"
    if any(one.built_in for one in figures):
        from sunbright.land.art import art_for  # Slow to load.

        try:
            art_for(world)
        except SunbrightError:
            return "its world names a symbol that this release lacks"
    return ""


def flaw_in_world(journey: Journey) -> str:
    setting = journey.setup.setting
    if setting.base not in world_names():
        return f"its world, {setting.base!r}, is not in this release"
    if setting.world and (flaw := _flaw_in_own(setting.world, built_in_world(setting.base))):
        return flaw
    facts = (fact for entry in (*journey.log, *journey.undone) for fact in entry.facts)
    routes = [journey.setup.route, *(fact.route for fact in facts if isinstance(fact, Plotted))]
    lands = world_of(setting).lands
    strange = next((land for route in routes for land in route.lands if land not in lands), None)
    return "" if strange is None else f"its world has no land {strange!r}"

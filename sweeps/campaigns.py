"""Plays many campaigns, and audits their worlds and atlases: python -m sweeps.campaigns 50 30

Every third journey heads for a landmark, and the campaigns take the built-in worlds in turn. The exit
status is 1 if a promise is broken.
"""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations

import numpy as np
import shapely
from msgspec.structs import replace

import sunbright
from sunbright.game.onward import destinations, leg_of, next_route, next_seed
from sunbright.land.continent import land_of
from sunbright.pages.atlas.sheets import Atlas
from sunbright.pages.atlas.view import POSTERS
from sunbright.rules.known_world import KnownWorld
from sunbright.rules.state import state_of
from sunbright.scene.typeset import Typesetter
from sunbright.tables.setting_file import load_setting
from sunbright.tables.worlds import world_names, world_of
from tests import audit


def travel(seed, setting, journeys):
    world, counts = KnownWorld(seed), Counter()
    blank = sunbright.new_journey(seed=1, setting=setting)
    for n in range(journeys):
        offers, known = destinations(world, setting, next_seed(world)), world.places()
        last = world.legs[-1].places if n else ()
        seen = {one.key for one in last if one.role == "landmark" and not known[one.key].visited}
        offered = seen & {offer.target.key for offer in offers}
        target = offers[0].target.key if offers and n % 3 == 2 else None
        route = next_route(world, setting, next_seed(world), target=target)
        leg = leg_of(
            str(n),
            replace(state_of(replace(blank, setup=replace(blank.setup, route=route))), status="arrived"),
        )
        counts.update(
            seen=len(seen),
            offered=len(offered),
            under_half=2 * len(offered) < len(seen),
            none_seen=bool(n) and not seen,
        )
        counts.update({route.passages: 1}, boxed_in=bool(n) and not target and leg.start != world.here)
        world = replace(world, legs=(*world.legs, leg))
    return world, counts


def faults_of(world, setting):
    places, land = world.places().values(), land_of(world.seed, world_of(setting))
    towns = shapely.MultiPoint([(one.x, one.y) for one in places if one.visited])
    if any(land.wet(*np.array(leg.road).T).max() > 0 for leg in world.legs):
        yield "a road crosses the sea"
    for a, b in combinations([shapely.LineString(leg.road) for leg in world.legs], 2):
        if (shapely.distance(shapely.points(shapely.get_coordinates(a.intersection(b))), towns) > 2).any():
            yield "two roads cross"
    words = [
        *(one.name for one in places),
        *(name for leg in world.legs for name in (*leg.names, leg.errand)),
    ]
    yield from (f"repeated: {word}" for word, times in Counter(words).items() if times > 1)
    sheets = list(Atlas("sweep", world, world_of(setting), POSTERS["a3"], Typesetter()).sheets())
    yield from (fault for sheet in sheets for fault in audit.atlas_faults(sheet.scene))
    yield from (f"not in the atlas: {name}" for name in audit.places_not_in_atlas(world, sheets))


def inspect(n, journeys):
    setting = load_setting(world_names()[n % len(world_names())])
    world, counts = travel(f"sweep-{n}", setting, journeys)
    return list(faults_of(world, setting)), counts


def main(campaigns=50, journeys=30):
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(inspect, journeys=journeys), range(campaigns)))
    for n, (faults, _) in enumerate(results):
        if faults:
            print(f"sweep-{n}", "; ".join(faults))
    counts, total = sum((counts for _, counts in results), Counter()), campaigns * journeys
    print(f"Campaigns with a fault: {sum(bool(faults) for faults, _ in results)} of {campaigns}")
    print("Journeys of 1 to 6 Passages:", ", ".join(str(counts[n]) for n in range(1, 7)))
    print(f"Landmarks last seen that are offered: {counts['offered'] / counts['seen']:.0%}")
    for what, key in (
        ("offer under half", "under_half"),
        ("follow a spread with no new landmark", "none_seen"),
        ("into the unknown start from another place, being boxed in", "boxed_in"),
    ):
        print(f"Journeys that {what}: {counts[key] / total:.1%}")
    return any(faults for faults, _ in results)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

"""Audits the pages of many seeds: python -m sweeps.pages 5000 [SIZE...]

Each seed is set in both layouts; on a small page, only with a journal. Odd seeds are played automatically,
and a quarter are alien. The exit status is 1 if a promise is broken.
"""

import sys
from collections import Counter, namedtuple
from concurrent.futures import ProcessPoolExecutor
from functools import partial

import sunbright
from sunbright.rules.page_format import FORMATS
from sunbright.rules.state import state_of
from tests import audit

Result = namedtuple("Result", "seed faults roomy played notes_page ink water named")


def inspect(n, journal=False, size="a6"):
    seed, played = f"sweep-{n}", bool(n % 2)
    journey = sunbright.new_journey(seed=seed, setting="alien" if n % 8 > 5 else None, journal=journal)
    journey = sunbright.autoplay(journey) if played else journey
    scenes = audit.scenes_of(journey, size=size)
    faults = [*audit.map_faults(journey, scenes, size), *audit.lands_missing(journey, scenes[0], size)]
    faults += [*audit.places_amiss(journey, scenes, size), *audit.words_lost(journey, scenes)]
    ink = audit.ink(scenes[0]) if n % 5 == 0 else None  # It is the slowest check.
    if ink is not None and not 5 <= ink <= 12:
        faults.append(f"ink is {ink:.1f}%")
    places = state_of(journey).places
    water = next((place.kind for place in places if place.role == "sea"), "inland")
    on_map = audit.printed(scenes[:1]).casefold()
    named = sum("".join(place.name.split()).casefold() in on_map for place in places) / len(places)
    return Result(
        seed,
        faults,
        audit.has_room_to_write(journey, scenes, size),
        played,
        any(map(audit.is_notes, scenes)),
        ink,
        water,
        named,
    )


def sweep(count, journal, size):
    with ProcessPoolExecutor() as pool:
        results = list(pool.map(partial(inspect, journal=journal, size=size), range(count), chunksize=10))
    faulty = [result for result in results if result.faults]
    for result in faulty:
        print(result.seed, "; ".join(result.faults))
    played, inks = (
        [result for result in results if result.played],
        [result.ink for result in results if result.ink],
    )
    roomy = sum(result.roomy for result in results) / count
    fitted = sum(not result.notes_page for result in played) / len(played)
    print(f"{size}:", "with a journal" if journal else "the plain spread")
    waters = Counter(result.water for result in results).most_common()
    print("Country:", ", ".join(f"{kind} {number / count:.0%}" for kind, number in waters))
    print(f"Seeds with a fault: {len(faulty)} of {count}")
    print(f"Places named on the map: {sum(result.named for result in results) / count:.1%}")
    room = (
        f"Lines for {15 if FORMATS[size].tiny else 30} words at each Passage"
        if journal
        else "Every clearing 36 mm x 3 lines or more"
    )
    print(f"{room}: {roomy:.2%} (promised 99%)")
    print(f"Automatic journeys with no notes page: {fitted:.2%} (promised 90%)")
    print(
        f"Ink: {min(inks):.1f}% to {max(inks):.1f}%, mean {sum(inks) / len(inks):.1f}% (promised 5% to 12%)"
    )
    return bool(faulty) or roomy < 0.99 or fitted < 0.9


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
    sizes = sys.argv[2:] or ["a6"]
    runs = [
        (journal, size) for size in sizes for journal in (False, True) if journal or not FORMATS[size].small
    ]
    broken = [sweep(count, *run) for run in runs]
    sys.exit(any(broken))

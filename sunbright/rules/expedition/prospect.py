"""A rough chance of arriving in time, for the advice to weigh a risk against. It is never shown."""

from functools import lru_cache

from sunbright.rules.expedition import ground, pool
from sunbright.rules.expedition.ground import Weather
from sunbright.rules.expedition.trek import Trek
from sunbright.rules.expedition.wear import spare_things
from sunbright.rules.odds import chance_to_pass

_SKIES: tuple[Weather, ...] = tuple(map(ground.weather_on, range(1, 7)))
_IN_FOG = float(pool.chance_on_course(10, "save"))


@lru_cache(50_000)
def _chance(way: tuple[int, ...], days: int, dice: int, sky: Weather, size: int, weather: bool) -> float:
    """In `way`, a leg is its target, and a Crossing that must be rolled is minus its Difficulty."""
    if not way:
        return 1.0
    skies: tuple[Weather, ...] = _SKIES if weather else ("mild",)
    tomorrow = 0.0
    if days > 1 and (way[0] < 0 or not dice):
        tomorrow = sum(_chance(way, days - 1, size, one, size, weather) for one in skies) / len(skies)
    if way[0] < 0:
        # Three notes pass any Crossing by its third day.
        through = max(float(chance_to_pass(-way[0])), 1 / 3 if days >= 3 else 0.0)
        return through * _chance(way[1:], days, dice, sky, size, weather) + (1 - through) * tomorrow
    if not dice:
        return tomorrow
    target = ground.HARSH.target if sky == "rain" else way[0]
    gain = float(pool.chance(max(dice, pool.FORCED_DICE), target)) * (_IN_FOG if sky == "fog" else 1.0)
    on, here = (_chance(rest, days, dice - 1, sky, size, weather) for rest in (way[1:], way))
    return gain * on + (1 - gain) * here


def prospect(trek: Trek, dice: int, legs_gained: int = 0) -> float:
    """For one who has so many dice left today, rolls every die from now on, and is never hurt."""
    way: list[int] = []
    wear_left = float(sum(item.steps_left for item in trek.state.pack) - trek.carries(trek.wayfinder))
    for n in range(trek.passage, len(trek.legs)):
        terrain, difficulty = trek.terrain[n], trek.state.route.difficulties[n]
        way += [terrain.target] * trek.legs[n]
        wear_left -= terrain.toll * (1 - float(chance_to_pass(difficulty)))
        if wear_left < 1 or not spare_things(trek, terrain.toll):
            way.append(-difficulty)
    del way[: trek.leg]
    for _ in range(legs_gained):
        way.remove(next(step for step in way if step > 0))
    size = pool.pool_size(trek.now.mount, trek.load.slow)
    return _chance(tuple(way), trek.days_left, dice, trek.today.weather, size, trek.now.weather)

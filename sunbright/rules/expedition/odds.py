"""Tables of exact chances for Rove and Crown & Valor, worked out by the functions that play uses."""

from fractions import Fraction

from sunbright.rules.expedition import checks, encounters, ground, march, pool, underground
from sunbright.rules.expedition.load import containers, weigh
from sunbright.rules.odds import OddsTable, percent
from sunbright.rules.rule_sets import RuleSet
from sunbright.rules.text import counted

_MOVES = (12, 9, 6, 3)
_SCORES = {"8 or less": -1, "9 to 12": 0, "13 or more": 1}


def _exact(chance: Fraction) -> str:
    return f"{float(chance):.2%}" if chance in (0, 1) else f"{chance} = {float(chance):.2%}"


def _pool() -> OddsTable:
    targets = (ground.EASY.target, ground.HARSH.target)
    rows = tuple((f"{n}d6", *(_exact(pool.chance(n, target)) for target in targets)) for n in range(5, 0, -1))
    note = "The pool is 4d6 at dawn, one more if mounted and one fewer if slow. Rain makes all ground harsh."
    return OddsTable(
        "Press: one roll of the pool", ("Dice", "Easy, rough or forage: 7+", "Harsh: 9+"), rows, note
    )


def _pressing_day() -> OddsTable:
    rows = []
    for who, size in (("On foot", 4), ("Mounted", 5), ("Slow", 3)):
        longest = pool.rolls_from(size, forced=True)
        for rolls in (longest[:count] for count in range(size - 2, size + 1)):
            cells = [f"{who}{', forced' if rolls == longest else ''}", " ".join(map(str, rolls))]
            for terrain in (ground.EASY, ground.HARSH):
                legs, calm = pool.outlook(rolls, (terrain.target,) * len(rolls))
                cells += [f"{float(legs):.2f}", f"{float(legs) * ground.MILES_A_LEG:.0f}", percent(calm)]
            rows.append(tuple(cells))
    columns = ("Traveller", "Dice", "7+: legs", "Miles", "No miss", "9+: legs", "Miles", "No miss")
    note = "Legs and miles are averages. Every miss is an Encounter."
    return OddsTable("Press: a whole day", columns, tuple(rows), note)


def _marching_day() -> OddsTable:
    rows = []
    for terrain in ground.TERRAINS:
        cells = [terrain.name.capitalize(), str(terrain.points)]
        for slow in (False, True):
            # Every pace settles into a round of one or two days, once its first day is over.
            days = march.days_of_marching([terrain.points] * 12, slow)[1:3]
            cells.append(f"{sum(map(len, days)) * ground.MILES_A_LEG / len(days):g}")
        rows.append(tuple(cells))
    note = (
        "A leg is a hex, 6 miles across: 3 from its middle to an edge, and about 3.5 to a corner."
        " A day has 3 points, or 4 after spending at most 2; one fewer if slow."
    )
    return OddsTable("March: miles a day", ("Terrain", "Points a leg", "Miles", "If slow"), tuple(rows), note)


def _saves() -> OddsTable:
    rows = []
    for score in (3, 6, 8, 10, 11, 13, 15, 18):
        chances = [checks.save_chance(score), checks.save_chance(score, True)]
        chances += [pool.chance_on_course(score, "save"), pool.chance_on_course(score, "disadvantage")]
        rows.append((str(score), *(f"{float(chance):.2%}" for chance in chances)))
    columns = ("Score", "Save", "Disadvantage", "On course", "Disadvantage")
    note = "A Save is a d20 at or under the score. A failed Focus Save stays on course 1 time in 8."
    return OddsTable("Saves and navigation", columns, tuple(rows), note)


def _weather() -> OddsTable:
    effects: dict[ground.Weather, str] = {
        "mild": "none",
        "rain": "every leg and Crossing is harsh",
        "fog": "Darkness, and no open water",
    }
    faces = [ground.weather_on(face) for face in range(1, 7)]
    rows = tuple((sky.capitalize(), f"{faces.count(sky)} in 6", does) for sky, does in effects.items())
    return OddsTable("Weather", ("Sky", "Chance", "Effect"), rows)


def _encounters() -> OddsTable:
    effects = {
        "hazard": "notice it, wear a thing, or make a Might Save",
        "enemy": "unless it surprises you, hide or sneak",
        "stranger": f"sells up to {encounters.MOST_FOR_SALE} Supplies, at 1 coin each",
    }
    rows = tuple(
        (kind.capitalize(), f"{encounters.KINDS.count(kind)} in 6", does) for kind, does in effects.items()
    )
    note = "Failure costs d6 Might, and a failed sneak 1 more. Armour lessens an enemy's blow only."
    return OddsTable("Encounters", ("Kind", "Chance", "What follows"), rows, note)


def _checks() -> OddsTable:
    targets = {
        "Notice (Focus)": [checks.perceive(n) for n in _SCORES.values()],
        "Search (Focus)": [checks.search(n, False) for n in _SCORES.values()],
        "Search with a tool": [checks.search(n, True) for n in _SCORES.values()],
        "Be surprised (Focus)": [checks.be_surprised(n) for n in _SCORES.values()],
    }
    for how, metal, stealth in (
        ("", False, 0),
        (" in chain or plate", True, 0),
        (" as a halfling", False, 1),
    ):
        targets[f"Hide{how}"] = [checks.hide(metal, stealth)] * len(_SCORES)
        targets[f"Sneak{how or ' (Dexterity)'}"] = [checks.sneak(metal, n, stealth) for n in _SCORES.values()]
    rows = tuple((name, *(f"{n} in 6" for n in row)) for name, row in targets.items())
    note = "--senses adds to noticing and searching. A full pack loses a Dexterity bonus. Always 1 to 5 in 6."
    return OddsTable("Checks, by score", ("Check", *_SCORES), rows, note)


def _load() -> OddsTable:
    rows = []
    for label, might in (("1 to 2", 1), ("3 to 8", 3), ("9 to 12", 9), ("13 to 18", 13), ("19 or more", 19)):
        slots = weigh(0, might, "none", False).slots
        moves = [weigh(used, might, "none", False).move for used in range(slots + 1)]
        most = [str(sum(move >= wanted for move in moves) - 1) for wanted in _MOVES]
        rows.append((label, str(containers(might)), *most))
    note = (
        "Chain or a dwarf moves at most 9″, and plate 6″. An inch is 10 yards outdoors, 10 feet underground."
    )
    columns = ("Might", "Containers", *(f"{move}″" for move in _MOVES))
    return OddsTable("Load: most slots filled at each move", columns, tuple(rows), note)


def _distance() -> OddsTable:
    rows = []
    for move in _MOVES:
        day = underground.squares_a_day(move)
        turn, hour = underground.squares_a_turn(move), underground.squares_an_hour(move)
        squares = (turn, hour, day, underground.squares_each_way(move))
        rows.append((f"{move}″", *map(str, squares), f"{float(underground.miles(day)):.2f}"))
    columns = ("Slowest move", "A Turn", "An hour", "A day", "Each way", "Miles a day")
    note = "A square is 10 feet. An hour is five 10-minute Turns and one of rest, and a day is 8 hours."
    return OddsTable("Underground: squares covered", columns, tuple(rows), note)


def _stores(party: int) -> OddsTable:
    rows = []
    for days in (1, 2, 3, 7):
        needs = underground.needs(party, days)
        meetings = underground.encounters_expected(days * underground.HOURS_A_DAY)
        rows.append(
            tuple(map(str, (days, needs.lights, needs.fuel, needs.waterskins, needs.rations, meetings)))
        )
    columns = ("Days", "Lights", "Torches", "Waterskins", "Rations", "Encounters")
    note = "A light serves three people, and burns a torch or a pint of oil an hour. Encounters are averages."
    return OddsTable(f"Underground: light, water and food for a party of {party}", columns, tuple(rows), note)


def _delves(party: int) -> OddsTable:
    rows = []
    for legs in range(1, ground.MOST_LEGS + 1):
        times = [underground.hours_through(legs, move) for move in _MOVES]
        rows.append((str(legs), *(f"{n} h, {percent(underground.chance_of_quiet(n))}" for n in times)))
    torches = counted(underground.needs(party).lights, "torch", "torches")
    note = f"Hours, and the chance of no Encounter. Each hour burns {torches} and averages one Encounter."
    return OddsTable("Delve: time through a cave", ("Legs", *(f"{n}″" for n in _MOVES)), tuple(rows), note)


def odds_tables(rules: RuleSet, party: int = 1) -> list[OddsTable]:
    tables = [_pool(), _pressing_day()] if rules.presses else []
    tables += [_marching_day()] if rules.marches else []
    tables += [_weather(), _saves(), _encounters(), _checks(), _load()]
    return tables + ([_distance(), _stores(party), _delves(party)] if rules.delves else [])

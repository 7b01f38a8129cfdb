"""Makes a world's art from a setting's symbols. What the setting leaves out is its base's."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from hashlib import sha256
from itertools import cycle

import numpy as np
from msgspec.structs import replace

from sunbright.land.art.kit import Art, Motif, Pen, Sowing, drawn, points
from sunbright.rules.errors import SunbrightError
from sunbright.rules.figure import Drawing, Figure, Tone
from sunbright.rules.world import World
from sunbright.scene.marks import Ink, Path
from sunbright.tables.worlds import built_in_drawing, built_in_world, world_names

Size = tuple[float, float]
ArtOf = Callable[[str], Art]

_ON_LAND, _SMALL = (6.0, 6.0), (5.0, 5.0)
_LARGEST = {
    "settlements": (22.0, 14.0),
    "landmarks": (14.0, 11.0),
    "afloat": (12.0, 8.5),
    "compasses": (16.0, 16.0),
    "ripples": (5.0, 2.0),
}
_WATERS = ("coast", "river")
_THINNEST, _OUTLINE = 0.12, 0.18  # mm
_SOWN = ("apart", "cover", "most", "pointed", "crops", "flocks", "alone", "from_difficulty")
_LETTERS = str.maketrans("0123456789", "ghijklmnop")


def _tag(*content: object) -> str:
    """A name for one drawing, safe in any file. It has no figures, as a variant's number follows it."""
    return "own" + sha256(ascii(content).encode()).hexdigest()[:12].translate(_LETTERS)


def _paths(drawing: Drawing, coloured: bool, scale: float) -> Iterator[Path]:
    fills: dict[Tone | None, Ink | None] = {None: None, "dark": "black", "paper": "white", "tint": "white"}
    fills |= {"dark-colour": "red", "pale-colour": "red"} if coloured else {"dark-colour": "black"}
    for stroke in drawing:
        fill, lines = fills.get(stroke.fill, "white"), [points(line) * scale for line in stroke.lines]
        if stroke.ink:
            ink: Ink = (
                "white" if stroke.ink == "paper" else "red" if fills.get(stroke.ink) == "red" else "black"
            )
            dash = tuple(max(length * scale, 0.02) for length in stroke.dash) if any(stroke.dash) else ()
            yield Path(lines, round(max(stroke.width * scale, _THINNEST), 2), ink, fill, dash=dash)
        else:  # A pale shape that showed by its colour alone needs a line round it.
            yield Path(lines, _OUTLINE * (fill == "white" and stroke.fill != "paper"), fill=fill, closed=True)


def _extent(drawing: Drawing) -> Size:
    width, height = points(" ".join(line for one in drawing for line in one.lines)).max(axis=0).tolist()
    return max(width, 1), max(height, 1)


def _share(size: Size, room: Size) -> float:
    return min(room[0] / size[0], room[1] / size[1])


def _traced(figure: Figure, size: Size, role: str) -> Motif:
    def draw(pen: Pen, width: float, height: float) -> None:
        drawing = _variant(figure, pen.variant)
        wide, high = _extent(drawing)
        scale = _share((wide, high), (width, height))
        foot = np.array([wide / 2, high / 2 if role == "compasses" else high]) * scale
        for path in _paths(drawing, role in ("settlements", "compasses"), scale):
            pen.paths.append(replace(path, lines=[line - foot for line in path.lines]))

    tag = _tag(figure.drawings, figure.files, size, role)
    return Motif(figure.name, draw, size, len(figure.drawings or figure.files), figure.suits or (), tag)


def _variant(figure: Figure, n: int) -> Drawing:
    return figure.drawings[n] if figure.drawings else built_in_drawing(figure.files[n])


def _resized(motif: Motif, room: Size, centred: bool = False, coloured: bool = True) -> Motif:
    scale = _share(motif.size, room)

    def draw(pen: Pen, width: float, height: float) -> None:
        lift = np.array([0, height / 2 if centred else 0])
        for path in drawn(motif, pen.variant).paths:
            path = replace(path, lines=[line * scale + lift for line in path.lines])
            if not coloured:
                path = replace(path, fill="black") if path.fill == "red" else path
                path = replace(path, ink="black") if path.ink == "red" else path
            pen.paths.append(replace(path, width=path.width and max(path.width * scale**0.5, _THINNEST)))

    size = (round(motif.size[0] * scale, 2), round(motif.size[1] * scale, 2))
    return replace(motif, draw=draw, size=size, tag=_tag(motif.stamp, size, centred, coloured))


def _has_colour(motif: Motif) -> bool:
    return any("red" in (path.ink, path.fill) for path in drawn(motif).paths)


def _strewn(motif: Motif) -> Sowing:
    width, height = motif.size
    return Sowing(motif, (width * 1.15 + 0.8, height * 0.9 + 0.8), 0.66)


@cache
def _catalogue(art_of: ArtOf, world: str) -> dict[str, Sequence[Sowing]]:
    """A built-in world's symbols by name, each as it is most thickly sown. A land's name gives all of its."""
    art = art_of(world)
    single = (*art.settlements, *art.landmarks, *art.afloat, *art.compasses, art.ripple)
    rare = [replace(_strewn(motif), alone=True, most=3) for motif in single]
    sown = sorted((one for land in art.lands.values() for one in land), key=lambda one: one.most)
    return {**art.lands, **{one.motif.name: [one] for one in (*art.open_ground, *rare, *sown)}}


class _Maker:
    def __init__(self, world: World, art_of: ArtOf) -> None:
        self.world, self.art_of, self.base = world, art_of, art_of(world.base)

    def _others(self) -> list[str]:
        """The built-in worlds, but for this one if it is among them."""
        return [one for one in world_names() if one != self.world.name or built_in_world(one) != self.world]

    def _built_in(self, figure: Figure) -> Sequence[Sowing]:
        world, _, name = figure.built_in.rpartition("/")
        others = self._others()
        among = [one for one in dict.fromkeys((self.world.base, *others)) if world in ("", one)]
        for one in among:
            if found := _catalogue(self.art_of, one).get(name):
                return found
        from sunbright.tables.uses import nearest

        known = _catalogue(self.art_of, among[0]) if among else world_names()
        raise SunbrightError(
            f"There is no built-in symbol {figure.built_in!r}, and a file's name ends in .svg."
            f" {nearest(name if among else world, known)}",
            field="setting_file",
        )

    def _sown(self, figure: Figure, open_ground: bool) -> Iterator[Sowing]:
        if figure.built_in:
            sowings = self._built_in(figure)
        else:
            size = figure.size
            if size is None:
                wide, high = _extent(_variant(figure, 0))
                share = _share((wide, high), _ON_LAND)
                size = (max(round(wide * share, 1), 0.5), max(round(high * share, 1), 0.5))
            sowings = [_strewn(_traced(figure, size, "land"))]
        for sowing in sowings:
            motif = sowing.motif
            if figure.built_in and (figure.size or _has_colour(motif)):
                motif = _resized(motif, figure.size or motif.size, coloured=False)
                by = motif.size[0] / sowing.motif.size[0]
                sowing = replace(sowing, motif=motif, apart=(sowing.apart[0] * by, sowing.apart[1] * by))
            if len(sowings) == 1:
                sowing = replace(sowing, from_difficulty=0)
            if open_ground:
                apart = (motif.size[0] * 3 + 7, motif.size[1] * 3 + 6)
                sowing = Sowing(motif, apart, 0.7, alone=True, most=2000 if max(motif.size) < 3 else 6)
            given = {key: value for key in _SOWN if (value := getattr(figure, key)) is not None}
            yield replace(sowing, **given)

    def sowings(self, figures: Sequence[Figure], open_ground: bool = False) -> list[Sowing]:
        """Largest first, and ending in one small enough for a crowded Passage."""
        sown = [one for figure in figures for one in self._sown(figure, open_ground)]
        sown.sort(key=lambda one: -one.motif.size[0] * one.motif.size[1])
        if not open_ground and _share(sown[-1].motif.size, _SMALL) < 1:
            small = _resized(sown[-1].motif, (4.4, 4.4))
            sown.append(replace(_strewn(small), alone=True, most=6))
        return sown

    def motifs(self, role: str) -> list[Motif]:
        found, most = [], _LARGEST[role]
        for figure in getattr(self.world, role):
            wide, high = figure.size or most
            room = (min(wide, most[0]), min(high, most[1]))
            if not figure.built_in:
                found.append(_traced(figure, room, role))
                continue
            motif = self._built_in(figure)[0].motif
            as_it_is = motif in self._any_compass() if role == "compasses" else None
            if as_it_is is False or figure.size or _share(motif.size, room) < 1:
                motif = _resized(motif, room, as_it_is is False, role in ("settlements", "compasses"))
            suits = tuple(one for one in motif.suits if one in _WATERS)
            suits = suits if figure.suits is None else figure.suits
            found.append(replace(motif, name=figure.name, suits=suits, tag=motif.stamp))
        return found

    def _any_compass(self) -> list[Motif]:
        return [motif for one in self._others() for motif in self.art_of(one).compasses]

    def lent(self, motifs: Sequence[Motif]) -> list[Motif]:
        """The base's places, each on the lands that are like those it suits."""
        found = []
        for motif in motifs:
            lands = (one.land for one in self.world.terrains if one.like in motif.suits)
            suits = (*(one for one in motif.suits if one in _WATERS), *lands)
            found += [replace(motif, suits=suits)] if suits or not motif.suits else []
        return found or list(motifs)


def _by_turns(motifs: Sequence[Motif]) -> Motif:
    variants = [(motif, n) for motif in motifs for n in range(motif.variants)]

    def draw(pen: Pen, width: float, height: float) -> None:
        pen.paths += drawn(*variants[pen.variant]).paths

    tag = _tag(*(motif.tag for motif in motifs))
    return Motif(motifs[0].name, draw, _LARGEST["ripples"], len(variants), tag=tag)


def art_of_figures(world: World, art_of: ArtOf) -> Art:
    """`art_of` gives a built-in world's art by its name."""
    maker = _Maker(world, art_of)
    base = maker.base
    lands = {
        one.land: maker.sowings(one.symbols) if one.symbols else base.lands[one.like]
        for one in world.terrains
    }
    lower = cycle([land for land in lands if land != world.summit] or lands)
    stand_ins = {one: next(lower) for one in ("woods", "farms", "pines", "marsh", "hills", "dunes")}
    # The base's hillocks would be a land that the world does not have.
    own_lands = any(one.symbols for one in world.terrains)
    ground = [one for one in base.open_ground if not own_lands or max(one.motif.size) < 4] or base.open_ground
    return Art(
        lands=lands,
        open_ground=maker.sowings(world.ground, open_ground=True) if world.ground else ground,
        settlements=maker.motifs("settlements") or maker.lent(base.settlements),
        landmarks=maker.motifs("landmarks") or maker.lent(base.landmarks),
        afloat=maker.motifs("afloat") or base.afloat,
        ripple=_by_turns(maker.motifs("ripples")) if world.ripples else base.ripple,
        compasses=maker.motifs("compasses") or base.compasses,
        stand_ins={}
        if {*stand_ins, "peaks"} == {*lands} and world.summit == "peaks"
        else stand_ins | {"peaks": world.summit},
        flooded=world.foreground == "water",
    )

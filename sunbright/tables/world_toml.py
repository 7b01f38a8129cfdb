"""Reads a setting's lands, symbols, ink and fonts."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from string import capwords
from typing import Annotated, Any, get_args

from msgspec import Meta
from msgspec.structs import replace

from sunbright.rules.errors import SunbrightError
from sunbright.rules.figure import Difficulty, Drawing, Figure, Mm, Share
from sunbright.rules.ink import ink_named
from sunbright.rules.setting import TROUBLES
from sunbright.rules.world import MOST_LANDS, Climate, Font, Foreground, Sea, Sky, Style, Terrain, World
from sunbright.tables.text_file import shown
from sunbright.tables.toml_file import Keys, Parts, TomlFile
from sunbright.tables.uses import USES, nearest, spelling

MOST_DRAWINGS = 300
MOST_FONT_BYTES = 2_000_000
SYMBOL_LISTS = ("settlements", "landmarks", "afloat", "compasses", "ripples", "ground")

_SWITCH, _NAMES = (bool, "true or false"), tuple[str, ...]
_PLAIN: Keys = {
    "label": (Annotated[str, Meta(min_length=1, max_length=40)], "a name of up to 40 characters"),
    "blurb": (Annotated[str, Meta(max_length=200)], "a line of up to 200 characters"),
    "cover-titles": (Annotated[_NAMES, Meta(min_length=1)], 'a list of titles, as in ["Low Water"]'),
    "sea": (Sea, '"none", "coast" or "islands"'),
    "rivers": _SWITCH,
    "sky": (Sky, '"birds" or "ringed-planet"'),
    "foreground": (Foreground, '"hills" or "water"'),
    "skyline": (str, "a land's name"),
    "ink": (str, 'a colour, as in "teal" or "#1F6F8B"'),
}
WORLD_KEYS = (*_PLAIN, *SYMBOL_LISTS, "lands", "fonts")
_LAND: Keys = {
    "difficulty": (tuple[Difficulty, Difficulty], "from and to, within 2 to 12, as in [2, 7]"),
    "symbols": (list[Any], 'a list, as in ["shard.svg", "pine"]'),
    "height": (Share, "a number from 0 to 1"),
    "beside": (_NAMES, "a list of lands"),
    "climate": (Annotated[str, Meta(pattern="^(wet|dry)$")], '"wet" or "dry"'),
    "like": (str, "the name of one of the base's lands"),
}
_FIGURE: Keys = {
    "symbol": (str | _NAMES, "a built-in symbol's name, an SVG file, or a list of files"),
    "name": (Annotated[str, Meta(min_length=1, max_length=40)], "up to 40 characters"),
    "size": (tuple[Mm, Mm], "width and height from 0.5 to 60 mm, as in [6, 4]"),
    "suits": (_NAMES, 'a list of lands, "coast" or "river"'),
    "apart": (tuple[Mm, Mm], "across and down from 0.5 to 60 mm, as in [7, 5]"),
    "cover": (Share, "a number from 0 to 1"),
    "most": (Annotated[int, Meta(ge=1, le=2000)], "a whole number from 1 to 2000"),
    **dict.fromkeys(("pointed", "crops", "flocks", "alone"), _SWITCH),
    "from-difficulty": (Difficulty, "a whole number from 2 to 12"),
}
_RESERVED = ("any", "coast", "river", *TROUBLES, *USES, "again", "sight", "midway")

Refuse = Callable[[str], SunbrightError]


class WorldReader:
    """Give it each of `WORLD_KEYS`. A `built_in` world's drawings are named, and not yet read."""

    def __init__(self, folder: Path, built_in: bool = False) -> None:
        self._folder, self._built_in = folder, built_in
        self._given: dict[str, Any] = {}
        self._lands: dict[str, tuple[dict[str, Any], Refuse]] = {}
        self._drawings: dict[Path, Drawing] = {}
        self._named_lands: list[tuple[str, tuple[str, ...], Refuse]] = []

    @property
    def lands(self) -> tuple[str, ...]:
        return tuple(self._lands)

    def read(self, file: TomlFile, key: str, value: object) -> None:
        if key == "lands":
            for land, keys in file.headings([key], value, "[lands.glass]"):
                self._land(file, land, keys)
        elif key == "fonts":
            styles = file.fields([key], value, dict.fromkeys(get_args(Style), (str, "a TTF or OTF file")))
            fonts = {one.style: one for one in self._given.get(key, ())}
            fonts |= {style: self._font(file, style, name) for style, name in styles.items()}
            self._given[key] = tuple(fonts.values())
        elif key in SYMBOL_LISTS:
            entries = file.value([key], value, *_LAND["symbols"])
            figures = self._given[key] = (*self._given.get(key, ()), *self._figures(file, [key], entries))
            names = [one.name for one in figures]
            if twice := next((name for name in names if names.count(name) > 1), None):
                raise file.refusal([key], f"{key} has two called {shown(twice)}. Give one another name.")
        else:
            self._given[key.replace("-", "_")] = self._plain(file, key, value)

    def _plain(self, file: TomlFile, key: str, value: object) -> Any:
        given = file.value([key], value, *_PLAIN[key])
        if key == "skyline":
            given = spelling(given)
            self._named_lands.append((given, (), lambda message: file.refusal([key], message)))
        try:
            return ink_named(given) if key == "ink" else given
        except SunbrightError as error:
            raise file.refusal([key], error.cause) from error

    def _font(self, file: TomlFile, style: Any, name: str) -> Font:
        from sunbright.scene.fonts import fault_in_font

        parts = ["fonts", style]
        path = file.beside(parts, name, self._folder)
        try:
            with path.open("rb") as opened:
                data = opened.read(MOST_FONT_BYTES + 1)
        except OSError as error:
            raise file.refusal(parts, f"cannot read {shown(name)}: {error.strerror}.") from error
        too_large = f"is over a font's limit of {MOST_FONT_BYTES // 10**6} MB. Give it with --font instead."
        if fault := too_large if len(data) > MOST_FONT_BYTES else fault_in_font(data):
            raise file.refusal(parts, f"{shown(name)} {fault}")
        return Font(style, data)

    def _land(self, file: TomlFile, land: str, keys: object) -> None:
        parts = ["lands", land]

        def refuse(message: str) -> SunbrightError:
            return file.refusal(parts, message)

        if land in _RESERVED or not 1 <= len(land) <= 24 or set(land) & set(".[]"):
            raise refuse(f"a land cannot be called {shown(land)}. Give it another name, of up to 24 letters.")
        if land in self._lands:
            raise refuse(f"the land {shown(land)} is given twice.")
        if len(self._lands) == MOST_LANDS:
            raise refuse(f"a world has at most {MOST_LANDS} lands.")
        given = file.fields(parts, keys, _LAND)
        low, high = given.setdefault("difficulty", (2, 12))
        if low > high:
            raise refuse(f"difficulty runs from low to high, as in [{high}, {low}].")
        given["symbols"] = tuple(self._figures(file, [*parts, "symbols"], given.get("symbols", ())))
        given["beside"] = tuple(map(spelling, given.get("beside", ())))
        self._named_lands += [(one, (), refuse) for one in given["beside"]]
        self._lands[land] = given, refuse

    def _figures(self, file: TomlFile, parts: Parts, entries: list[Any]) -> Iterator[Figure]:
        for entry in entries:
            given = file.fields(
                parts, entry if isinstance(entry, dict) else {"symbol": entry}, _FIGURE, ["symbol"]
            )
            symbol = given.pop("symbol")
            names = (symbol,) if isinstance(symbol, str) else symbol
            if all(name.lower().endswith(".svg") for name in names):
                given |= self._look(file, parts, names)
            elif names[1:] or "." in names[0] or not spelling(names[0]):
                odd = next(name for name in names if not name.lower().endswith(".svg"))
                raise file.refusal(parts, f"{shown(odd)} is not an SVG file. Save it as one.", odd)
            else:
                given["built_in"] = spelling(names[0])
            stem = names[0].replace("\\", "/").rpartition("/")[2].rsplit(".", 1)[0]
            given["name"] = spelling(given.get("name") or stem)[:40] or "symbol"
            if "suits" in given:
                given["suits"] = tuple(map(spelling, given["suits"]))
                refuse = partial(file.refusal, parts, near=names[0])
                self._named_lands += [(one, ("coast", "river"), refuse) for one in given["suits"]]
            yield Figure(**given)

    def _look(self, file: TomlFile, parts: Parts, names: tuple[str, ...]) -> dict[str, Any]:
        if self._built_in:
            return {"files": tuple(f"{self._folder.name}/{name}" for name in names)}
        from sunbright.tables.svg_file import read_svg

        paths = [file.beside(parts, name, self._folder) for name in names]
        for path in paths:
            if path not in self._drawings:
                if len(self._drawings) == MOST_DRAWINGS:
                    raise file.refusal(parts, f"a world has at most {MOST_DRAWINGS} SVG files.", path.name)
                self._drawings[path] = read_svg(path)
        return {"drawings": tuple(self._drawings[path] for path in paths)}

    def _terrains(self, base: World) -> Iterator[Terrain]:
        for land, (given, refuse) in self._lands.items():
            low, high = given["difficulty"]
            usual = max(row for row in base.wet if row[0] <= (low + high) // 2)[1][0]
            like = spelling(given.get("like") or (land if land in base.lands else usual))
            if like not in base.lands:
                raise refuse(f"{base.name} has no land {shown(like)}. {nearest(like, base.lands)}")
            climate = given.get("climate")
            near = (
                other
                for other, (its, _) in self._lands.items()
                if other != land and its.get("climate") in (None, climate)
            )
            height = given.get("height", (low + high - 4) / 20)
            yield Terrain(land, height, given["beside"] or tuple(near) or (land,), like, given["symbols"])

    def _climate(self, which: str) -> Climate:
        rows = []
        for difficulty in range(2, 13):
            lands = [
                land
                for land, (given, _) in self._lands.items()
                if given["difficulty"][0] <= difficulty <= given["difficulty"][1]
                and given.get("climate", which) == which
            ]
            if not lands:
                split = any("climate" in given for given, _ in self._lands.values())
                raise next(iter(self._lands.values()))[1](
                    f"no land has Difficulty {difficulty}{f' in a {which} climate' if split else ''}."
                    " Widen one land's difficulty."
                )
            rows.append((difficulty, tuple(lands)))
        return tuple(rows)

    def world(self, name: str, base: World, base_words: bool) -> World | None:
        """None if nothing differs from the base."""
        if not self._given and not self._lands and base_words:
            return None
        lands = self.lands or base.lands
        for land, others, refuse in self._named_lands:
            if land not in (*lands, *others):
                raise refuse(f"there is no land {shown(land)}. {nearest(land, (*lands, *others))}")
        label = self._given.get("label") or capwords(re.sub("[-_]", " ", name))[:40] or name
        world = replace(base, name=name, base=base.name, label=label, **dict.fromkeys(SYMBOL_LISTS, ()))
        if self._lands or not base_words:  # The base's titles speak of its lands.
            world = replace(world, blurb="", cover_titles=(label,))
        if self._lands:
            terrains, wet, dry = tuple(self._terrains(base)), self._climate("wet"), self._climate("dry")
            world = replace(world, terrains=terrains, wet=wet, dry=dry, skyline="")
        else:
            world = replace(
                world, terrains=tuple(replace(one, like=one.land, symbols=()) for one in base.terrains)
            )
        return replace(world, **self._given)

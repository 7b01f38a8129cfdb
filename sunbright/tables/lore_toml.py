"""Reads a setting's errands, places, questions and cues."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any, get_args

from msgspec import Meta

from sunbright.rules.lore import Cues, Errand, Lore, PlaceKind, Prompt, Sort
from sunbright.rules.setting import TROUBLES
from sunbright.tables.text_file import shown
from sunbright.tables.toml_file import Keys, Parts, TomlFile
from sunbright.tables.uses import nearest, spelling

LORE_KEYS = ("errands", "places", "questions", "cues")

_ROWS = (tuple[str, ...], 'a list of rows, as in ["One", "Another"]')
_LINE = (str, "a line in quotes")
_ASKED = (
    Annotated[tuple[str, ...], Meta(min_length=1)],
    'a question and then its answers, as in ["Why?", "Pride."]',
)
_ERRAND: Keys = {
    "title": _LINE,
    "errand": _LINE,
    "opening": _ASKED,
    "midway": _LINE,
    "closing": _ASKED,
    "season": _LINE,
}
_PROMPT: Keys = {"ask": _LINE, "answers": _ROWS, "about": (str, f"one of {', '.join(TROUBLES)}")}
_PLACE: Keys = {"names": _ROWS, "called": _LINE, "questions": (list[Any], "a list of questions")}
_WORDS = (
    tuple[Annotated[str, Meta(min_length=1, max_length=60)], ...],
    'a list of words, as in ["ice", "frost*"]',
)
_CUES: Keys = {
    **dict.fromkeys(("seasons", "needs-sea", "river-names", "sea-names", "water-names", "used-up"), _WORDS),
    "only": (dict[str, _WORDS[0]], 'lists of words by season, as in winter = ["ice"]'),  # type: ignore[valid-type]
}


def read_cues(file: TomlFile, value: object) -> Cues:
    given = file.fields(["cues"], value, _CUES)
    seasons = given["seasons"] = tuple(map(spelling, given.get("seasons", ())))
    given["only"] = {when.casefold(): words for when, words in given.get("only", {}).items()}
    for season in (season for when in given["only"] for season in when.split()):
        if season not in seasons:
            raise file.refusal(["cues", "only"], f"{shown(season)} is not among cues.seasons. Add it there.")
    return Cues(**given)


def _entries(file: TomlFile, parts: Parts, value: object) -> list[Any]:
    if not isinstance(value, list):
        raise file.refusal(parts, f"{parts[-1]} takes a list. Head each of its entries with double brackets.")
    return value


def _prompts(file: TomlFile, parts: Parts, value: object) -> Iterator[Prompt]:
    for entry in _entries(file, parts, value):
        given = file.fields(parts, {"ask": entry} if isinstance(entry, str) else entry, _PROMPT, ["ask"])
        if given.get("about", "") not in ("", *TROUBLES):
            about = given["about"]
            raise file.refusal(
                parts, f"there is no trouble {shown(about)}. {nearest(about, TROUBLES)}", about
            )
        yield Prompt(**given)


class LoreReader:
    """Give it `cues` first. It takes the names that questions may be listed under, and the base's seasons."""

    def __init__(self, asked: Collection[str], seasons: Collection[str], base_words: bool) -> None:
        self._asked, self._seasons, self._base_words = asked, seasons, base_words
        self._errands: dict[Any, tuple[Errand, ...]] = {}
        self._places: dict[str, PlaceKind] = {}
        self._questions: dict[str, tuple[Prompt, ...]] = {}
        self._cues = Cues()

    def read(self, file: TomlFile, key: str, value: object) -> None:
        if key == "cues":
            self._cues = read_cues(file, value)
            return
        example = {
            "errands": "[[errands.errand]]",
            "places": "[places.tower]",
            "questions": "[[questions.marsh]]",
        }
        value = {"errand": value} if key == "errands" and isinstance(value, list) else value
        for name, entries in file.headings([key], value, example[key]):
            parts = [key, name]
            known = {"errands": get_args(Sort), "questions": self._asked}.get(key, [name])
            if name not in known:
                raise file.refusal(parts, f"there is no key {shown('.'.join(parts))}. {nearest(name, known)}")
            if key == "errands":
                self._errands[name] = (*self._errands.get(name, ()), *self._errand_list(file, parts, entries))
            elif key == "questions":
                self._questions[name] = (*self._questions.get(name, ()), *_prompts(file, parts, entries))
            else:
                given = file.fields(parts, entries, _PLACE)
                given["questions"] = tuple(_prompts(file, [*parts, "questions"], given.get("questions", [])))
                self._places[name] = PlaceKind(**given)

    def _errand_list(self, file: TomlFile, parts: Parts, entries: object) -> Iterator[Errand]:
        seasons = self._cues.seasons or self._seasons
        for entry in _entries(file, parts, entries):
            given = file.fields(parts, entry, _ERRAND, ["title", "errand"])
            season = given["season"] = spelling(given.get("season", ""))
            if season and season not in seasons:
                message = f"{shown(season)} is not among cues.seasons. Add it there."
                raise file.refusal(parts, message, given["title"])
            yield Errand(**given)

    def lore(self) -> Lore | None:
        errands = {sort: entries for sort, entries in self._errands.items() if entries}
        questions = {use: entries for use, entries in self._questions.items() if entries}
        lore = Lore(self._base_words, errands, self._places, questions, self._cues)
        return None if lore == Lore() else lore

"""What a maker can do to a zine. Each edit names a page by its id, so a stale tab harms no other page."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from sunbright.game.start import fresh_seed
from sunbright.game.story import title_pattern
from sunbright.publish.description import Map, Part, Words, Zine
from sunbright.publish.zine_keys import Table, head_table, part_from, part_table, with_options
from sunbright.rules.errors import SunbrightError, one_of
from sunbright.tables.setting_file import load_setting
from sunbright.tables.worlds import world_names
from sunbright.web.workshop.bench import Bench, new_id

_ON_THE_TABLE, _TRIES = 6, 30
_LONG = ("words", "blurb", "credits")


class Edit(Struct, frozen=True, tag_field="do", tag=str.lower):
    def apply(self, bench: Bench) -> None:
        raise NotImplementedError

    @property
    def doing(self) -> str:
        return type(self).__name__.lower()


def part_called(bench: Bench, page: str) -> Part:
    """In the zine, or else on the table."""
    if page in bench.pages:
        return bench.pages[page]
    if page in bench.dealt:
        return part_from(bench.dealt[page])
    cause = "That page has been taken out, perhaps in another tab. Undo brings it back."
    raise SunbrightError(cause, field="page")


class Deal(Edit, frozen=True):
    """A fresh table, whose titles repeat none of the zine's while there are others to be had."""

    setting: str = ""
    passages: int = 0

    def apply(self, bench: Bench) -> None:
        asked: Table = {"setting": one_of(self.setting, world_names(), "setting")} if self.setting else {}
        asked |= {"passages": self.passages} if self.passages else {}
        world = self.setting or bench.head.setup.get("setting", "")
        setting = load_setting(world if world in world_names() else None)
        seeds = [part.setup.get("seed") for part in bench.pages.values() if isinstance(part, Map)]
        titles = {title_pattern(seed, setting) for seed in seeds if seed}
        bench.dealt = {}
        for _ in range(_ON_THE_TABLE):
            tries = (fresh_seed() for _ in range(_TRIES))
            seed = next((one for one in tries if title_pattern(one, setting) not in titles), fresh_seed())
            titles.add(title_pattern(seed, setting))
            bench.dealt[new_id()] = {"seed": seed, **asked}


class Keep(Edit, frozen=True):
    page: str

    def apply(self, bench: Bench) -> None:
        bench.pages[self.page] = part_called(bench, self.page)


class Remove(Edit, frozen=True):
    """A map that is still on the table goes back there, with its names."""

    page: str

    def apply(self, bench: Bench) -> None:
        part = bench.pages.pop(self.page, None)
        if part and self.page in bench.dealt:
            bench.dealt[self.page] = part_table(part)


class Add(Edit, frozen=True):
    page: str
    table: dict[str, Any]

    def apply(self, bench: Bench) -> None:
        bench.pages.setdefault(self.page, part_from(self.table))


class Move(Edit, frozen=True):
    """To just before another page, or with none to the end."""

    page: str
    before: str = ""

    def apply(self, bench: Bench) -> None:
        if self.page in bench.pages and self.page != self.before:
            order = [one for one in bench.pages if one != self.page]
            order.insert(order.index(self.before) if self.before in order else len(order), self.page)
            bench.pages = {one: bench.pages[one] for one in order}


def table_of(bench: Bench, page: str) -> Table:
    """As the file has it, but with a text file's words read in, and Passages' names always by number."""
    if not page:
        return head_table(bench.head)
    part = part_called(bench, page)
    table = part_table(part)
    if isinstance(table.get("names"), list):
        table["names"] = {str(n): name for n, name in enumerate(table["names"], 1)}
    if isinstance(part, Words) and part.text:
        with suppress(SunbrightError):  # Its card says what is wrong.
            table["words"] = bench.text_of(part.text)
    return table


def put(bench: Bench, page: str, key: str, value: Any) -> None:
    """With no page, the key is the whole zine's. `names.2` is one of several. Empty takes it out."""
    part = part_called(bench, page) if page else None
    if isinstance(part, Words) and part.text and key == "words":
        bench.texts[part.text] = str(value)
        return
    table = table_of(bench, page)
    outer, _, inner = key.partition(".")
    if inner:
        value = {name: one for name, one in {**table.get(outer, {}), inner: value}.items() if one}
    table[outer] = value
    if value in ("", None, {}) and outer != "words":
        del table[outer]
    if part is None:
        bench.head = with_options(Zine(path=bench.path, sealed=True, written=bench.head.written), table)
    elif page in bench.pages:
        if "text" in table:
            table.pop("words", None)
        bench.pages[page] = part_from(table, part.written)
    else:
        bench.dealt[page] = part_table(part_from(table))


class Set(Edit, frozen=True):
    """`knew` is what this tab has seen or sent there. Anything else was written by another."""

    key: str
    value: str | bool | int | None
    page: str = ""
    knew: list[str] | None = None

    @property
    def doing(self) -> str:
        return f"set {self.page} {self.key}" if self.knew is not None else "choose"

    def apply(self, bench: Bench) -> None:
        if self.key == "words" and self.page not in bench.pages:
            bench.pages[self.page] = part_from({"words": self.value})
            bench.notice = "That page had been taken out. It is back at the end, with your words."
            return
        outer, _, inner = self.key.partition(".")
        there, value = table_of(bench, self.page).get(outer, ""), self.value
        there = (there or {}).get(inner, "") if inner else there
        if self.knew is not None and there and there != value and there not in self.knew:
            if self.key in _LONG:
                value = f"{there.rstrip()}\n\n{value}"
                bench.notice = "These words were also changed elsewhere. Both are kept, one after the other."
            else:
                bench.notice = f"That had been changed elsewhere, to “{there}”. Undo brings it back."
        put(bench, self.page, self.key, value)


class Cover(Edit, frozen=True):
    """Another drawn one."""

    def apply(self, bench: Bench) -> None:
        put(bench, "", "cover-words", None)
        # Laying the maker's picture aside shows the drawn cover that it hid.
        put(bench, "", *(("cover", None) if bench.head.cover else ("seed", fresh_seed())))


AnyEdit = Deal | Keep | Remove | Add | Move | Set | Cover

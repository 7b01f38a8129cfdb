"""Shares a journal's pages among its parts: first what each needs, and then the spare lines."""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, pairwise
from math import ceil
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from sunbright.pages.foot import foot_of
from sunbright.pages.journal.block import MARGIN, PENCIL_PITCH, Block, Hand
from sunbright.pages.journal.entries import Entry
from sunbright.pages.journal.heads import INDENT, head
from sunbright.pages.journal.steps import Spacing, rules_block, tips_block
from sunbright.pages.overflow import Overflow
from sunbright.pages.zine.vignette import vignette
from sunbright.rules.errors import SunbrightError
from sunbright.rules.page_format import PageFormat
from sunbright.rules.route import MOST_PASSAGES
from sunbright.rules.state import State
from sunbright.scene.marks import Mark, Scene
from sunbright.scene.moving import moved
from sunbright.scene.typeset import Typesetter

_INNER, _EDGE = 0.3, 5.3  # Margins: beyond the gutter, and at head and foot.
_BELOW_FRAME, _ABOVE_FOOTER = 17.4, 8.8  # The part of the map's foot that a journal leaves free.
_WRITING = 30 * 12.0  # mm of line for each Passage: 30 words in pencil. A tiny page gives half.
_MOST_SMALL_SPREADS = 3  # A small journal takes so many before any answer runs on to the notes pages.
_GAP, _WIDEST_GAP, _TAILPIECE = 0.9, 3.0, 24.0
_HANDS = (Hand(13.0, 6.0), Hand(11.5, 5.2), Hand(10.5, 4.5), Hand(9.6, 4.0), Hand(8.8, 3.6))
_RUNNING_ON = _HANDS[-2]
_SHARES = {"opening": 1.0, "passage": 2.6, "continued": 2.6, "closing": 1.3}  # Of the lines.
_SHORTENED = 0.95  # Of its page. A journal that is shorter than this may give a Passage a line less.


class Journal(Struct, frozen=True):
    scenes: list[Scene]
    foot: list[Mark]  # Rules that had no room here, for the foot of the map.


class _Part(Struct):
    """`lines` are left for a pencil. The steps of play and the tailpiece have no `entry`."""

    block: Block
    entry: Entry | None = None
    lines: int = 0

    @property
    def depth(self) -> float:
        return max(self.block.depth + self.lines * PENCIL_PITCH, self.block.picture_depth)

    @property
    def share(self) -> float:
        return _SHARES[self.entry.kind] * (1 if self.entry.to_come else 0.3) if self.entry else 0.0


class _Layout:
    def __init__(
        self,
        state: State,
        entries: Sequence[Entry],
        page: PageFormat,
        height: float,
        setter: Typesetter,
        overflow: Overflow,
    ) -> None:
        self.state, self.entries, self.page, self.height, self.setter = state, entries, page, height, setter
        self.outer = foot_of(page).left
        self.foot_depth = page.height - _ABOVE_FOOTER - page.frame[3] - _BELOW_FRAME
        self.width, self.depth = page.page_width - page.gutter - _INNER - self.outer, height - 2 * _EDGE
        self.heads = {id(entry): Block(setter, self.width) for entry in entries}
        for entry in entries:
            head(self.heads[id(entry)], state, entry, overflow)

    def part(self, entry: Entry, hand: Hand, limit: float, lines: int, again: bool = False) -> _Part:
        block = replace(self.heads[id(entry)], marks=list(self.heads[id(entry)].marks))
        margin = INDENT if entry.kind == "closing" else MARGIN
        block.answer(entry.answers, hand, limit, margin)
        extra = [entry.again] if again and entry.again else []
        for asked in (*entry.waiting[:1], *extra, *entry.waiting[1:]):
            block.ask(asked, margin)
        if not entry.to_come:
            return _Part(block, entry, int(bool(entry.waiting)))
        begun = ceil(lines / 2) if entry.answers else lines
        return _Part(block, entry, {"opening": 1, "closing": 2}.get(entry.kind, begun))

    def spare(self, parts: Sequence[_Part]) -> float:
        return self.depth - sum(part.depth for part in parts) - _GAP * (len(parts) - 1)

    def paged(self, parts: list[_Part], rules: Block, spreads: int) -> list[list[_Part]] | None:
        """In order, and with the pages as alike in room as can be. None if they do not fit."""
        first = int(self.entries[0].kind == "opening")
        parts = [*parts[:first], *([_Part(rules)] if rules.marks else []), *parts[first:]]

        def room(page: Sequence[_Part]) -> float:
            lines = self.spare(page) + PENCIL_PITCH * sum(part.lines for part in page)
            return lines / (sum(part.share for part in page) or 0.01)

        ways = (
            [parts[start:end] for start, end in pairwise((0, *reversed(cuts), len(parts)))]
            for cuts in combinations_with_replacement(range(len(parts), 0, -1), 2 * spreads - 1)
        )
        fitting = (way for way in ways if all(self.spare(page) >= 0 for page in way))
        return min(fitting, key=lambda way: max(map(room, way)) - min(map(room, way)), default=None)

    def rules(self) -> Iterator[tuple[Block, Block]]:
        """For the journal and for the map's foot, from the best division to the last resort."""
        foot = self.foot_depth
        usual: Spacing = "open" if self.state.route.passages < MOST_PASSAGES else "close"
        for steps, options in ((True, True), (True, False), (False, False)):
            here = rules_block(self.state, self.width, steps, options, usual, self.setter)
            there = (
                rules_block(self.state, self.width, not steps, not options, spacing, self.setter)
                for spacing in get_args(Spacing)
            )
            if fitted := next((block for block in there if block.depth <= foot), None):
                yield here, fitted

    def trials(self, lines: int, run_on: bool) -> Iterator[tuple[list[_Part], Block, Block]]:
        """The hand shrinks first. Then the rules leave the journal, and last the longest answers do."""
        written, rules = any(entry.answers for entry in self.entries), list(self.rules())
        for here, foot in rules:
            for hand in _HANDS if written else _HANDS[:1]:
                parts = [self.part(entry, hand, self.depth, lines) for entry in self.entries]
                if not any(part.block.carried for part in parts):
                    yield parts, here, foot
        limit = self.depth
        while written and run_on and limit > 0:
            yield [self.part(entry, _RUNNING_ON, limit, lines) for entry in self.entries], *rules[-1]
            limit -= max(_RUNNING_ON.pitch, limit / 8)

    def arranged(self) -> tuple[list[list[_Part]], Block]:
        """The pages, and the rules for the map's foot."""
        full, shortened = (
            ceil(_WRITING / (1 + self.page.tiny) / self.width),
            self.height < _SHORTENED * self.page.height,
        )
        for spreads in range(1, max(len(self.entries), _MOST_SMALL_SPREADS) + 1):
            for lines in (full, full - 1)[: 1 + shortened]:
                for parts, here, foot in self.trials(
                    lines, not self.page.small or spreads >= _MOST_SMALL_SPREADS
                ):
                    if pages := self.paged(parts, here, spreads):
                        return pages, foot
        if self.setter.say.given:
            cause = f"A journal of {self.page.name} pages cannot hold the rules in this setting's [words]."
            raise SunbrightError(f"{cause} Shorten its steps and reminders, or use a larger size.")
        raise ValueError(f"A page of {self.page.name} is too small for a journal")

    def fill(self, page: list[_Part]) -> None:
        """A second question for the hardest Passages, and then lines for whichever part has fewest."""
        difficulties = self.state.route.difficulties
        may_fail = [(part, part.entry) for part in page if part.entry and part.entry.again]
        for part, entry in sorted(may_fail, key=lambda pair: -difficulties[pair[1].passage]):
            longer = self.part(entry, _RUNNING_ON, self.depth, part.lines, again=True).block
            if longer.depth - part.block.depth <= self.spare(page):
                part.block = longer
        takers = [part for part in page if part.share]
        while takers and self.spare(page) >= PENCIL_PITCH + _GAP * (len(page) - 1):
            min(takers, key=lambda part: (part.lines + 0.5) / part.share).lines += 1

    def close(self, page: list[_Part]) -> None:
        """A finished journal ends in a picture, where it would have had many empty lines."""
        if self.state.status != "travelling" and self.spare(page) >= 2 * _TAILPIECE:
            room = (8.0, 3.0, self.width - 8, _TAILPIECE)
            picture = vignette(self.state.route.seed, self.state.setup.setting, room)
            page.append(_Part(Block(self.setter, self.width, _TAILPIECE, picture)))

    def marks(self, page: list[_Part], left: float) -> Iterator[Mark]:
        self.fill(page)
        y, gap = _EDGE, min(_WIDEST_GAP, _GAP + self.spare(page) / max(1, len(page) - 1))
        for part in page:
            depth = part.depth
            for _ in range(part.lines):
                part.block.rule()
            yield from (moved(mark, left, y) for mark in part.block.marks)
            y += depth + gap


def journal_of(
    state: State,
    entries: Sequence[Entry],
    page: PageFormat,
    height: float,
    setter: Typesetter,
    overflow: Overflow,
) -> Journal:
    """One spread of this `height`, unless the pages are too small for that."""
    layout = _Layout(state, entries, page, height, setter, overflow)
    pages, foot = layout.arranged()
    for part in (part for parts in pages for part in parts):
        if part.entry:
            overflow.carry(part.entry.passage, [one.note for one in part.block.carried], part.block.rest)
            overflow.asked |= {one.note: one.asked.question for one in part.block.carried}
    layout.close(pages[-1])
    if not foot.marks and not page.small:
        tips = tips_block(state, layout.width, setter)
        foot = tips if tips.depth <= layout.foot_depth else foot
    right = page.fold + page.gutter + _INNER
    scenes = [
        Scene([*layout.marks(verso, layout.outer), *layout.marks(recto, right)], page.width, height)
        for verso, recto in zip(pages[::2], pages[1::2], strict=True)
    ]
    return Journal(scenes, [moved(mark, layout.outer, page.frame[3] + _BELOW_FRAME) for mark in foot.marks])

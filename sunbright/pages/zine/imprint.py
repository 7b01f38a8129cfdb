"""What a zine says of itself on its covers."""

from collections.abc import Sequence

from msgspec import Struct

from sunbright.rules.chance import pick, stream
from sunbright.rules.page_format import A6, PageFormat
from sunbright.rules.rule_sets import Manual, shared_by
from sunbright.rules.setting import Setting
from sunbright.rules.state import State
from sunbright.tables.worlds import world_of


class Imprint(Struct, frozen=True):
    """`samples` stand for the journeys inside. If they were `dealt`, the seed gave them."""

    title: str
    author: str
    seed: str
    journeys: int
    week: bool
    samples: Sequence[State]
    dealt: bool = True
    page: PageFormat = A6
    blurb: str = ""  # Markdown, as are the credits.
    credits: str = ""
    price: str = ""
    address: str = ""
    qr: bool = False
    again: bool = True  # The PDF's keywords have the command that makes it.
    mini: bool = False  # It is folded from one sheet, and its back shows how.

    @property
    def setting(self) -> Setting:
        return self.samples[0].setup.setting

    @property
    def played(self) -> bool:
        return all(state.status != "travelling" for state in self.samples)

    @property
    def manual(self) -> Manual:
        return shared_by(state.setup.rule_set for state in self.samples).manual


def default_title(seed: str, setting: Setting, whole_week: bool) -> str:
    titles = setting.say.each("week-cover") if whole_week else world_of(setting).cover_titles
    return pick(stream(seed, "zine/title"), titles)

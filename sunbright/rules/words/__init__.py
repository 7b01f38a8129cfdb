"""The fixed words of every page: the English, by key, and a setting's own in their place."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec import Struct

from sunbright.rules.words import log, rulebook, spread, zine
from sunbright.rules.words.records import of_records

# One wording, or one for each count: under a figure, or under one of `PLURALS`.
Phrase = str | dict[str, str]
PLURALS = ("zero", "one", "two", "few", "many", "other")
BLANK = re.compile(r"\{([^{}]*)\}")
LANGUAGE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8}){0,4}")


@cache
def sections() -> dict[str, dict[str, Phrase]]:
    """Under the headings that a translator sees."""
    return {**spread.SECTIONS, **of_records(), **zine.SECTIONS, **log.SECTIONS, **rulebook.SECTIONS}


@cache
def english() -> dict[str, Phrase]:
    return {key: phrase for section in sections().values() for key, phrase in section.items()}


@lru_cache(maxsize=256)
def _plural(language: str, count: int) -> str:
    if language == "en":
        return "one" if count == 1 else "other"
    from icu4py.messageformat import MessageFormat

    forms = " ".join(f"{form} {{{form}}}" for form in PLURALS)
    return MessageFormat(f"{{count, plural, {forms}}}", language.partition("-")[0]).format({"count": count})


class Words(Struct, frozen=True):
    """Call it for a phrase: `say("ledger-rolls", count=3)`. `given` are a setting's own."""

    given: dict[str, Phrase] = {}
    lands: dict[str, str] = {}  # What the setting's world calls its lands, unless `given` says.

    @property
    def language(self) -> str:
        tag = self.given.get("language")
        return tag if isinstance(tag, str) and LANGUAGE.fullmatch(tag) else "en"

    def __call__(self, key: str, /, **blanks: object) -> str:
        """A `count` chooses among the phrase's forms, and also fills `{number}`, in words."""
        phrase, count = self.given.get(key) or english()[key], blanks.get("count")
        if isinstance(phrase, dict):
            language = self.language if key in self.given else "en"
            forms = (str(count), _plural(language, count)) if isinstance(count, int) else ()
            phrase = next((phrase[form] for form in (*forms, "other") if form in phrase), "")
        if isinstance(count, int) and "{number}" in phrase:
            blanks["number"] = self.named("number", f"{count:,}")
        return BLANK.sub(lambda blank: str(blanks.get(blank[1], blank[0])), phrase)

    def named(self, kind: str, name: str) -> str:
        """The word for something that a save names, such as a land. One with no key is left as it is."""
        key = f"{kind}-{name}".lower().replace(" ", "-")
        return self(key) if key in self.given or key in english() else name

    def land(self, land: str) -> str:
        if land in self.lands and f"land-{land}" not in self.given:
            return self.lands[land]
        return self.named("land", land.replace("-", " "))

    def each(self, stem: str, **blanks: object) -> list[str]:
        """The phrases whose keys are `stem-1`, `stem-2` and so on."""
        keys = (f"{stem}-{n}" for n in range(1, 20))
        return [self(key, **blanks) for key in keys if key in english()]

    def listed(self, names: Sequence[str]) -> str:
        return self("and", others=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else "".join(names)


ENGLISH = Words()


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]

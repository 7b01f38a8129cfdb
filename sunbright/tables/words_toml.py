"""Reads a setting's `[words]`, writes them out for a translator, and says which are left."""

import json
import re
from collections.abc import Iterator, Sequence

from sunbright.rules.setting import Setting
from sunbright.rules.text import tidy
from sunbright.rules.words import BLANK, LANGUAGE, PLURALS, Phrase, english, sections
from sunbright.tables.text_file import shown
from sunbright.tables.toml_file import TomlFile
from sunbright.tables.uses import nearest
from sunbright.tables.worlds import built_in_world, world_of

_COUNTS = {"count", "number"}
_HEAD = """\
# Every fixed word on a page. Any that you leave out stays in English.
# Keep each {blank}. Stars mark what is bold. Where there is a {count}, {number} is the same in words,
# and you may give a wording for a figure (0, 1, 2) or for zero, one, two, few, many and other.
[words]"""


def _lands(lands: Sequence[str]) -> dict[str, Phrase]:
    return {f"land-{land}": land.replace("-", " ") for land in lands}


def _wording(file: TomlFile, parts: list[str], given: object, model: Phrase) -> str:
    key, counts = ".".join(parts[1:]), isinstance(model, dict)
    usual = model["other"] if isinstance(model, dict) else model
    # Hard spaces are kept, as French needs them before a colon.
    words = re.sub(r"[ \n]+", " ", tidy(given)) if isinstance(given, str) else ""
    if not words:
        raise file.refusal(parts, f'{key} takes words in quotes, as in "{usual}".')
    if len(words) > (most := max(60, 3 * len(usual))):
        raise file.refusal(parts, f"{key} takes at most {most} characters.")
    needed, found = set(BLANK.findall(usual)), BLANK.findall(words)
    allowed = [f"{{{blank}}}" for blank in sorted(needed | _COUNTS if counts else needed)]
    if wrong := [f"{{{blank}}}" for blank in found if f"{{{blank}}}" not in allowed]:
        mend = nearest(wrong[0], allowed) if allowed else "It takes none."
        raise file.refusal(parts, f"{key} has no blank {shown(wrong[0])}. {mend}")
    if re.search("[{}]", BLANK.sub("", words)):
        raise file.refusal(parts, f'{key} has a brace with no pair. In English it is "{usual}".')
    if lacking := sorted(needed - set(found) - (_COUNTS if counts else set())):
        raise file.refusal(parts, f'{key} needs the blank {{{lacking[0]}}}. In English it is "{usual}".')
    return words


def _phrase(file: TomlFile, key: str, given: object, model: Phrase) -> Phrase:
    parts = ["words", key]
    if not (isinstance(given, dict) and isinstance(model, dict)):
        return _wording(file, parts, given, model)
    for form in given:
        if form not in PLURALS and not re.fullmatch("0|[1-9][0-9]{0,3}", form):
            raise file.refusal([*parts, form], f"{key} has no form {shown(form)}. {nearest(form, PLURALS)}")
    if "other" not in given:
        raise file.refusal(parts, f"{key} needs other, the wording for any count that has no form.")
    return {form: _wording(file, [*parts, form], words, model) for form, words in given.items()}


def read_words(file: TomlFile, table: object, lands: Sequence[str]) -> dict[str, Phrase]:
    known, found = english() | _lands(lands), dict[str, Phrase]()
    for key, given in file.headings(["words"], table, '[words], with start = "DÉPART" below it'):
        if key == "language":
            if not isinstance(given, str) or not LANGUAGE.fullmatch(given):
                raise file.refusal(["words", key], 'language takes a tag, as in "fr" or "pt-BR".')
            found[key] = given
        elif key in known:
            found[key] = _phrase(file, key, given, known[key])
        else:
            # A translator may well write the English where its key belongs.
            meant = [one for one, usual in known.items() if str(usual).casefold() == key.replace("-", " ")]
            mend = f"Did you mean {meant[0]}?" if meant else nearest(key, [*known, "language"])
            if mend.startswith("Choose"):
                mend = "`sunbright setting --words` lists them. Other keys go above the first [heading]."
            raise file.refusal(["words", key], f"words has no key {shown(key)}. {mend}")
    return found


def _as_toml(phrase: Phrase) -> str:
    if isinstance(phrase, str):
        return json.dumps(phrase, ensure_ascii=False)
    return f"{{ {', '.join(f'{form} = {_as_toml(words)}' for form, words in phrase.items())} }}"


def _given(setting: Setting) -> dict[str, Phrase]:
    renamed = setting.difficulty_word != english()["difficulty"]
    return setting.words | ({"difficulty": setting.difficulty_word} if renamed else {})


def words_table(setting: Setting) -> Iterator[str]:
    """Lines of TOML, with every key. Where the setting has its own words, the English is above them."""
    given = _given(setting)
    yield _HEAD
    yield f'language = "{setting.say.language}"'
    for heading, section in {**sections(), "Lands": _lands(world_of(setting).lands)}.items():
        yield f"\n# {heading}"
        for key, usual in section.items():
            if given.get(key, usual) != usual:
                yield f"# {_as_toml(usual)}"
            yield f"{key} = {_as_toml(given.get(key, usual))}"


def untranslated(setting: Setting) -> list[str]:
    """A land that the maker named needs no other name."""
    lent = [land for land in world_of(setting).lands if land in built_in_world(setting.base).lands]
    given = _given(setting)
    return [key for key in english() | _lands(lent) if key not in given]


def as_in_english(setting: Setting) -> list[str]:
    """Given, but unchanged: either right, or passed over."""
    known = english() | _lands(built_in_world(setting.base).lands)
    return [key for key, phrase in setting.words.items() if phrase == known.get(key)]

"""Reading, listing and checking a setting's [words]."""

import tomllib
from pathlib import Path

import pytest

from sunbright.publish.proof import findings
from sunbright.rules.errors import SunbrightError
from sunbright.scene.typeset import Typesetter
from sunbright.tables.setting_file import load_setting
from tests.playing import run


def setting(words, top=""):
    Path("mine.toml").write_text(f"{top}\n[words]\n{words}\n", encoding="utf-8")
    return load_setting("mine.toml")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ('strat = "DÉPART"', "Did you mean start?"),
        ('from = "de"', "Did you mean start?"),
        ('qqqq = "x"', "sunbright setting --words"),
        ('at-place = "À {plase}"', "Did you mean {place}?"),
        ('at-place = "À la fin"', "needs the blank {place}"),
        ('at-place = "À {place} }"', "a brace with no pair"),
        ('start = "de {place}"', "It takes none."),
        ('start = ""', "takes words in quotes"),
        ("start = 3", "takes words in quotes"),
        ('start = { one = "de" }', "takes words in quotes"),
        (f'start = "{"x" * 61}"', "at most 60 characters"),
        ('days = { one = "un jour" }', "needs other"),
        ('days = { onee = "un jour", other = "{count} jours" }', "Did you mean one?"),
        ('language = "en français"', 'as in "fr"'),
    ],
)
def test_a_slip_is_refused_by_its_line(words, said):
    with pytest.raises(SunbrightError) as refusal:
        setting(words)
    assert "line 3" in str(refusal.value) and said in str(refusal.value)


@pytest.mark.parametrize(
    ("language", "forms"),
    [("en", "other one other other"), ("fr", "one one other other"), ("pl", "many one few many")],
)
def test_a_count_takes_its_languages_form(language, forms):
    days = 'days = { one = "one", few = "few", many = "many", other = "other", 7 = "{number}" }'
    say = setting(f'language = "{language}"\nnumber-7 = "sept"\n{days}').say
    assert [say("days", count=n) for n in (0, 1, 3, 5, 7)] == [*forms.split(), "sept"]
    assert say("legs", count=0) == "0 legs"


def test_hard_spaces_and_a_players_braces_are_kept():
    say = setting('note-afar = "Au loin\\u00a0: {note}"').say
    assert say("note-afar", note="{note} {0}") == "Au loin\u00a0: {note} {0}"


def test_the_list_is_a_setting_with_every_key_and_any_own_words():
    setting('start = "DÉPART"', 'difficulty-word = "Péril"')
    listed = run("setting", "mine.toml", "--words").out
    assert '# "from"\nstart = "DÉPART"\nend = "to"\n' in listed
    Path("all.toml").write_text(listed, encoding="utf-8")
    whole = load_setting("all.toml")
    assert (whole.words, whole.difficulty_word) == (tomllib.loads(listed)["words"], "Péril")
    found = dict(findings(whole))
    assert "Untranslated [words]" not in found
    same = found["[words] that are as in English"].split(", ")
    assert "end" in same and "start" not in same


@pytest.mark.parametrize(
    ("words", "top", "left"),
    [("", "", set()), ('start = "de"', "", {"end"}), ("", "base-words = false", {"start", "end"})],
)
def test_the_check_lists_what_is_untranslated(words, top, left):
    found = dict(findings(setting(words, top))).get("Untranslated [words]", "")
    assert set(found.split(", ")) & {"start", "end"} == left


def test_a_word_too_long_for_its_place_is_set_smaller_and_named():
    setter = Typesetter().with_fonts({}, setting('start = "de"').say)
    [text] = setter.set("voir les notes ci-après", 0, 0, "italic", 7, within=10)
    assert setter.width(text.text, "italic", text.size) <= 10
    assert "“voir les notes ci-après”" in setter.warnings()[0]

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sunbright.plot import map_code
from sunbright.plot.map_code import LETTERS, MapCode, read, written
from sunbright.rules.errors import SunbrightError
from sunbright.rules.expedition.traveller import LISTS, RANGES, Traveller
from sunbright.rules.journey import RULES

# These are on paper somewhere. Add to them, and change none.
PRINTED = {
    "FH45-J8DMN": MapCode("958411", passages=6),
    "6HCK-669R-NKDF": MapCode("52-3", deals=(2, 0, 0, 0, 41)),
    "3876-T8CYC-YVJH2": MapCode("pencil", passages=6, rules="expedition"),
    "3HCY6-JDFRF-77PP9": MapCode(
        "007", faces=(6, 1, 3), reverse=True, world="alien", options=("wear", "three-notes")
    ),
    "865X-K3MM9-64W5-9F49Y-7K6M-DCPXK": MapCode(
        "Salt Road", rules="rove", traveller={"might": 13, "armour": "plate", "weather": False}
    ),
    "4DRX-K4J46-JPT28-3MMRR-J3YR7": MapCode(
        "Ζωή", faces=(1, 2, 6), moved=(2, (191.5, 18.0), 0), own_words=True
    ),
    "346C6": MapCode("", reverse=True),
}


@pytest.mark.parametrize(("letters", "code"), PRINTED.items(), ids=PRINTED)
def test_a_printed_code_keeps_its_meaning_however_it_is_typed(letters, code):
    assert written(code) == letters
    misread = letters.translate(str.maketrans("8652V", "BGSZU"))
    for typed in (
        letters,
        letters.lower(),
        f" map {letters.replace('-', ' ')}",
        letters.replace("-", ""),
        misread,
    ):
        assert read(typed) == code


@pytest.mark.parametrize("letters", [one.replace("-", "") for one in PRINTED])
def test_one_wrong_letter_or_two_swapped_are_always_caught(letters):
    slips = {letters[:n] + other + letters[n + 1 :] for n in range(len(letters)) for other in LETTERS}
    slips |= {letters[:n] + letters[n + 1] + letters[n] + letters[n + 2 :] for n in range(len(letters) - 1)}
    for slip in slips - {letters}:
        with pytest.raises(SunbrightError, match="has a slip"):
            read(slip)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(st.characters(codec="utf-8"), min_size=1, max_size=40))
def test_any_seed_is_held_or_else_left_apart(seed):
    code = MapCode(seed, reverse=True)
    assert read(written(code)) == MapCode(seed if code.holds_seed else "", reverse=True)
    assert len(written(code).replace("-", "")) <= 25


@pytest.mark.parametrize("typed", ["", "52", "hello", "--", "7" * 5000, "ß"], ids=lambda text: text[:8])
def test_what_is_no_code_is_refused(typed):
    with pytest.raises(SunbrightError, match="use --seed"):
        read(typed)


def test_rules_that_no_list_names_have_a_code_which_an_earlier_release_refuses(monkeypatch):
    code = MapCode("1", rules="sail")
    with pytest.raises(SunbrightError, match="later release"):
        read(written(code))
    monkeypatch.setattr(map_code, "RULES", (*RULES, "sail"))
    assert read(written(code)) == code


def test_every_choice_for_a_traveller_has_a_number():
    values = map_code.TRAVELLER_VALUES
    assert set(Traveller.__struct_fields__) == set(values)
    assert all(one in values[field] for field, among in (LISTS | RANGES).items() for one in among)

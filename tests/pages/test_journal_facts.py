"""The journal, as a reader finds it: what it asks, what was answered, and the room that it leaves."""

from pathlib import Path

import pytest
from msgspec.structs import replace
from pypdf import PdfReader

import sunbright
from sunbright.game.auto import auto_moves
from sunbright.pages.journey import journey_scenes
from sunbright.pages.style import PageStyle
from sunbright.rules.facts import Noted
from sunbright.rules.journey import OPTIONS
from sunbright.rules.state import state_of
from sunbright.rules.text import NUMERALS
from sunbright.scene.typeset import Typesetter
from sweeps.pages import inspect
from tests import audit
from tests.reading import journal
from tests.reading.page import from_pdf, from_scene, words_of
from tests.zines import run, words, zine

SAVES = Path(__file__).parents[1] / "saves"


def begun(seed="journal", **setup):
    return sunbright.new_journey(seed=seed, journal=True, **setup)


def pages_of(journey, **style):
    return [from_scene(scene) for scene in audit.scenes_of(journey, **style)]


def squeezed(text):
    return "".join(text.split())


def reworded(journey, words_for):
    def changed(fact):
        return replace(fact, text=words_for(fact)) if isinstance(fact, Noted) else fact

    log = (replace(entry, facts=tuple(map(changed, entry.facts))) for entry in journey.log)
    return replace(journey, log=tuple(log))


@pytest.mark.parametrize("passages", range(1, 7))
def test_a_blank_journal_asks_everything_and_has_room_for_thirty_words(passages):
    journey = begun(passages=passages, setting="alien" if passages % 2 else None)
    state, (_, page) = state_of(journey), pages_of(journey)
    top, *_, end = parts = journal.parts(page)
    told = squeezed("".join(question for _, question, _ in top.said))
    assert squeezed(state.errand + state.opening) in told
    assert "Roll2d6" in told
    assert top.blank_lines
    assert [question for _, question, _ in end.said] == [state.closing]
    assert (len(end.blank_lines) >= 2, end.pictures) == (True, [state.place("end").kind])
    assert len(journal.passages(page)) == passages
    for n, part in enumerate(journal.passages(page)):
        difficulty, asked = state.route.difficulties[n], state.questions(n)
        assert (part.numeral, part.name, part.difficulty) == (NUMERALS[n], state.names[n], f"{difficulty}+")
        said = {label: squeezed(question) for label, question, _ in part.said}
        assert said[f"{difficulty} OR MORE"] == squeezed(asked.afar)
        assert said.get(f"UNDER {difficulty}") == (squeezed(asked.trouble) if difficulty > 2 else None)
        if (sight := state.places[asked.sight]).role == "landmark":
            assert part.pictures == [sight.kind]
        heights, lengths = zip(*part.blank_lines, strict=True)
        assert sum(lengths) >= 30 * 12
        assert heights[-1] - heights[0] == pytest.approx(6 * (len(heights) - 1))
    for half in page.halves():  # Few Passages get more lines, and no bare paper.
        assert max(y for part in parts for y, _ in part.blank_lines) > 136
        assert half.runs


def test_a_hard_passage_has_a_second_question_and_a_longer_tally():
    hard, fair, _, sure = journal.passages(pages_of(begun(faces=[6, 6, 1, 1, 1]))[1])
    assert [label for label, _, _ in hard.said] == ["UNDER 12", "STILL UNDER", "12 OR MORE"]
    assert len({question for part in (hard, fair) for _, question, _ in part.said}) == 6
    assert hard.tally_width >= 2 * fair.tally_width > 36
    assert [label for label, _, _ in sure.said] == ["2 OR MORE"]


def test_a_second_question_comes_from_the_players_own_table():
    own = [f"Qui vient au jour {n}?" for n in range(9)]
    Path("own.md").write_text("# Prompts\n\n" + "".join(f"- {ask}\n" for ask in own), encoding="utf-8")
    run("spread --seed 1 --faces 6,5,4 --tables own.md --journal --land none -o own.pdf")
    parts = journal.passages(from_pdf(Path("own.pdf").read_bytes())[1])
    asked = [question for part in parts for _, question, _ in part.said]
    assert len(set(asked) & set(own)) == 6


@pytest.mark.parametrize("seed", range(4))
def test_each_answer_is_under_its_question_and_the_steps_are_gone(seed):
    journey = sunbright.autoplay(begun(seed, passages=6 - seed))
    state, (chart, page, *more) = state_of(journey), pages_of(journey)
    assert not more
    assert "2d6" not in words_of(chart.runs + page.runs)
    found = {
        (part.numeral, squeezed(question), squeezed(answer))
        for part in journal.parts(page)
        for _, question, answer in part.said
    }
    on_map = squeezed(words_of(chart.set_in("hand")))
    assert state.opening_note and state.closing_note
    for note in state.notes:
        numeral = "" if note.kind in ("opening", "closing") else NUMERALS[note.passage]
        if (numeral, squeezed(state.asked(note)), squeezed(note.text)) not in found:
            assert note.kind == "afar"
            assert all(word in on_map for word in note.text.split())
    for part, rolls in zip(journal.passages(page), state.rolls, strict=True):
        assert part.rolls.split()[-1] == str(rolls[-1].total)


def test_a_half_played_journal_can_be_finished_in_pencil():
    moves = auto_moves(begun(passages=6), "thrifty")
    journey = reworded(next(one for one in moves if len(state_of(one).ways) == 3), lambda _: "word " * 40)
    scenes = audit.scenes_of(journey)
    assert "Roll2d6" in audit.printed(scenes)
    assert audit.words_lost(journey, scenes) == []
    for part in journal.passages(from_scene(scenes[1]))[3:]:
        assert sum(length for _, length in part.blank_lines) >= 30 * 12
        assert len(part.said) >= 2


@pytest.mark.parametrize("length", [25, 400])
def test_long_answers_begin_in_the_journal_and_run_on_under_their_questions(length):
    numbers = iter(range(10**6))
    journey = reworded(
        sunbright.autoplay(begun(passages=6)), lambda _: " ".join(f"w{next(numbers)}" for _ in range(length))
    )
    state, scenes = state_of(journey), audit.scenes_of(journey)
    assert list(audit.map_faults(journey, scenes)) == []
    hand = [word for scene in scenes for text in scene.texts() if text.notes for word in text.text.split()]
    for note in state.notes:
        own = set(note.text.split())
        found = [word for word in hand if word in own]
        assert found[-length:] == note.text.split()
        assert len(found) == length or note.kind == "spend"  # The ledger may have it too.
        assert squeezed(state.asked(note)) in audit.printed(scenes)
    assert all(part.said[0][2] for part in journal.passages(from_scene(scenes[1])))


def test_a_blank_sheet_says_how_to_keep_the_ledger_and_a_finished_one_does_not():
    journey, tip = begun(passages=3), squeezed("Say where under Cost")
    assert tip in audit.printed(audit.scenes_of(journey)[:1])
    assert tip not in audit.printed(audit.scenes_of(sunbright.autoplay(journey)))


def test_long_names_and_every_optional_rule_leave_it_one_spread():
    names = ["The Very Long Way Round by the Old Salt Road and Back", "x" * 300]
    journey = begun(faces=[6, 6, 6, 5, 4, 3, 2], names=names, options=OPTIONS)
    scenes = audit.scenes_of(journey)
    assert list(audit.map_faults(journey, scenes)) == []
    assert audit.words_lost(journey, scenes) == []
    assert len(journal.passages(from_scene(scenes[1]))) == 6
    for rule in journey.setup.optional_rules:
        assert squeezed(f"{rule.name}:") in audit.printed(scenes[:2])


@pytest.mark.parametrize("played", [False, True])
def test_without_land_no_question_names_what_is_not_drawn(played):
    journey = sunbright.autoplay(begun(passages=5)) if played else begun(passages=5)
    names = [
        squeezed(place.name.removeprefix("The "))
        for place in state_of(journey).places
        if place.role not in ("start", "end")
    ]

    def asked(land):
        parts = journal.passages(pages_of(journey, land=land)[1])
        return squeezed("".join(question for part in parts for _, question, _ in part.said))

    assert any(name in asked("full") for name in names)
    assert not any(name in asked("none") for name in names)


def test_a_format_1_journey_gains_no_question():
    journey = sunbright.load(SAVES / "v1-midway.json")
    scenes = audit.scenes_of(journey, journal=True)
    assert audit.words_lost(journey, scenes) == []
    assert not any("?" in text.text for text in scenes[1].texts() if text.font != "hand")
    assert len(journal.passages(from_scene(scenes[1]))) == state_of(journey).route.passages


@pytest.mark.parametrize(("rules", "paces"), [("rove", {"Press"}), ("crown-valor", {"March"})])
def test_an_expedition_has_its_own_steps(rules, paces):
    _, page, log, *_ = pages_of(begun(rules=rules, passages=6), land="none")
    steps = words_of(page.runs)
    assert {pace for pace in ("March", "Press", "Delve") if pace in steps} == paces
    assert log.find("Expedition log")


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_map_and_journal_share_an_upright_sheet(paper, size):
    run(f"spread --seed journal --passages 6 --journal --land none --paper {paper} -o sheet.pdf")
    [sheet] = from_pdf(Path("sheet.pdf").read_bytes())
    assert (sheet.width, sheet.height) == pytest.approx(size, abs=0.1)
    names = state_of(begun(passages=6)).names
    assert all(sheet.within(top=148).find(name) for name in names)
    rules = [
        line for shape in sheet.shapes if shape.dashed for line in shape.lines if line[0, 1] == line[1, 1]
    ]
    assert sheet.height - 12 < max(line[0, 1] for line in rules) <= sheet.height - 5
    cuts = [line for shape in sheet.shapes for line in shape.lines if abs(line[:, 1] - 148.2).max() < 0.4]
    assert len(cuts) == 3


def test_small_pages_take_more_spreads_and_keep_the_room():
    scenes = journey_scenes(begun(passages=6), PageStyle(size="pocket", land="none"), Typesetter())
    parts = [part for scene in scenes[1:3] for part in journal.passages(from_scene(scene))]
    assert [sum(length for _, length in part.blank_lines) >= 30 * 12 for part in parts] == [True] * 6


def test_every_front_takes_the_layout():
    def spreads(file):
        return len(PdfReader(file).pages)

    run("play kept --seed journal --passages 2 --journal --auto --land none -o kept.pdf")
    run("play plain --seed journal --passages 2 --auto --land none -o plain.pdf")
    assert (spreads("kept.pdf"), sunbright.load("kept.pdf").setup.journal) == (2, True)
    for command in (
        "render kept",
        "render plain --journal",
        "play plain --journal",
        "play --after kept --auto",
    ):
        run(f"{command} --land none -o out.pdf")
        assert "ERRAND" in squeezed(words(Path("out.pdf").read_bytes())[1])
    run("render kept --no-journal --land none -o out.pdf")
    assert "ERRAND" not in squeezed("".join(words(Path("out.pdf").read_bytes())))
    assert len(sunbright.render(sunbright.new_journey(seed=1), "out.svg", land="none", journal=True)) == 2
    for flags in ("--seed j --count 2", "kept plain"):
        pages = words(zine(f"{flags} --journal --layout pages"))
        assert sum("ERRAND" in squeezed(page) for page in pages) == 2
    assert len(words(zine("--seed j --count 2 --journal --layout spreads --paper a4"))) == 2


def test_some_seeds_keep_every_promise():
    results = [inspect(n, journal=True) for n in range(8)]
    assert [(one.seed, one.faults) for one in results if one.faults or one.notes_page or not one.roomy] == []


def test_an_alien_page_calls_its_lands_what_it_draws():
    journey = sunbright.new_journey(seed=1, faces=(6, 6), setting="alien", journal=True)
    words = " ".join(text.text for scene in audit.scenes_of(journey, land="none") for text in scene.texts())
    assert words.count("crystals") >= 2 and "peaks" not in words

"""`sunbright play`, a line at a time."""

import re
from pathlib import Path

import pytest

import sunbright
from sunbright.cli.terminal.commands import COMMANDS
from sunbright.cli.terminal.sketch import sketch
from sunbright.rules.journey import OPTIONS, RULES
from sunbright.rules.move import LONGEST_TEXT
from sunbright.rules.optional import OPTIONAL_RULES
from sunbright.rules.state import state_of
from sunbright.store.shelf import shelf_folder, shelf_journeys
from tests.playing import SET_OUT, notes, play, refused, run, saved, totals
from tests.reading.spread import NUMERALS

ALL = f"--with {','.join(OPTIONS)}"
ENTER = [""] * 400


@pytest.mark.parametrize(
    "flags",
    [ALL, f"{ALL} --own-dice --unnamed", "--policy reroll", *(f"--rules {rules}" for rules in RULES)],
)
def test_empty_lines_finish_any_game_in_plain_text_at_60_columns(flags, monkeypatch):
    monkeypatch.setenv("COLUMNS", "60")
    ran = play(*ENTER, faces="6,6,3", flags=flags)
    assert (ran.code, ran.err) == (0, "")
    assert state_of(saved()).status != "travelling"
    assert "\x1b" not in ran.out
    assert max(map(len, ran.out.splitlines())) < 60


def test_the_four_steps():
    ran = play(
        *["a kettle, dented", "3", "1", ""],
        *["2", "", "2", "Salt Way", "Fen", "Home"],
        *["", "Mud.", "1", "2", "It held the rain.", "", "Larks.", ""],
        faces="1,2,6",
        flags="--rolls 2+3,3",
    )
    summary = sunbright.summary(saved())
    assert (summary["title"], summary["status"]) == ("Home", "arrived")
    assert [(one["name"], one["difficulty"]) for one in summary["passages"]] == [("Salt Way", 8), ("Fen", 3)]
    assert notes() == [["Mud.", "It held the rain."], ["Larks."]]
    shown = [
        "Check your pack",
        "[6]",
        "2d6 against 8: 5 in 12, 42%",
        "Rolled 2+3 = 5",
        "dented → gone",
        "trip.md",
    ]
    assert re.search(".*".join(map(re.escape, shown)), ran.said)


def test_the_map_shows_every_die_and_difficulty_and_the_traveller():
    for seed in range(18):
        route = sunbright.new_journey(seed=seed, passages=seed % 6 + 1).setup.route
        for width, along in ((59, seed % route.passages + 0.5), (80, route.passages), (39, 0)):
            drawn = "\n".join(line.plain for line in sketch(route, along, width))
            assert sorted(map(int, re.findall(r"\[(\d)\]", drawn))) == sorted(die.face for die in route.dice)
            ringed = {numeral: int(figure) for numeral, figure in re.findall(r"([IV]+):(\d+)", drawn)}
            assert ringed == dict(zip(NUMERALS, route.difficulties, strict=False))
            assert drawn.count("@") == 1


def test_the_optional_rules_are_explained():
    said = play(flags=ALL).said
    assert all(rule.explained in said for rule in OPTIONAL_RULES.values())


def test_another_gives_a_new_suggestion_and_skip_leaves_it_out():
    ran = play(*SET_OUT, "", "/another", "", "", "/skip", flags="--rolls 12,12")
    first, second, _ = re.findall("“(.+)”", ran.out)
    assert first != second
    assert notes() == [[second], [], []]


@pytest.mark.parametrize("word", ["quit", "undo", "help", "skip", "2", "q", "y"])
def test_no_note_is_taken_for_a_command(word):
    play(*SET_OUT, "", word, flags="--rolls 12")
    assert notes()[0] == [word]


def test_two_slashes_begin_a_note_with_one():
    play(*SET_OUT, "", "//quit, said the sign", flags="--rolls 12")
    assert notes()[0] == ["/quit, said the sign"]


@pytest.mark.parametrize(
    "typed",
    [
        ["/ahead", "3", "Smoke."],
        ["/ahead 3", "Smoke."],
        ["/ahead III Smoke."],
        ["/ahead Smoke.", "3"],
        ["/ahead 9 Smoke.", "3"],
        ["Smoke.", "/ahead", "/undo", "/ahead 3", ""],
    ],
)
def test_a_distant_note_is_put_ahead_and_recalled(typed):
    ran = play(*SET_OUT, "", *typed, "", "/skip", flags="--rolls 12,12")
    assert [(note.text, note.on) for note in state_of(saved()).notes] == [("Smoke.", 2)]
    assert ran.said.count("you sensed: Smoke.") == 1
    assert saved().drafts == ()


@pytest.mark.parametrize(
    "line", ["The heron did not move.", "/ahead The heron did not move.", "/The heron did not move."]
)
def test_words_typed_where_none_were_asked_for_are_kept(line):
    play(*SET_OUT, line)
    assert "The heron did not move." in run("show", "trip").said


def test_words_too_long_for_a_note_are_kept_and_enter_still_moves_on():
    long = "a" * (LONGEST_TEXT + 1)
    ran = play(*SET_OUT, "", long, *ENTER, flags="--rolls 12")
    assert "Split it" in ran.said
    assert (saved().drafts[0].text, state_of(saved()).status) == (long, "arrived")


def test_undo_offers_the_words_again_and_redo_restores_them():
    ran = play(
        *SET_OUT, "", "Mine.", "/undo", "/undo", "", "", "/undo", "/redo", "/redo", flags="--rolls 4,9"
    )
    assert "your earlier words" in ran.said
    assert "nothing to redo" in ran.said
    assert (notes()[0], totals()[0]) == (["Mine."], [4])


def test_every_action_can_be_undone_back_to_the_start():
    typed = [*SET_OUT, "", "", "", "", "", "", "", "", ""]
    play(*typed, faces="6,6,1,1", flags="--with landmark,wear --rolls 2,7")
    done = saved().log
    assert {"spend-more", "mend"} <= {entry.choice for entry in done}
    play(*["/undo"] * len(done), faces="6,6,1,1")
    assert saved().log == ()
    play(*["/redo"] * len(done), faces="6,6,1,1")
    assert saved().log == done


def test_asides_and_looks_work_at_every_prompt_and_leave_the_game_alone():
    moves = ["", "", "", "3", "Mud.", "1", "1", "Held.", "9", "Larks."]
    asides = ["/help", "/map", "/pack", "/journal", "/rename 2 Fen", "/rename 2 Bog", "/undo", "/redo"]
    # Undo and redo start the turn afresh, so the half-made choice to spend goes without them.
    typed = [line for n, move in enumerate(moves) for line in [*asides[: 4 if n == 6 else None], move]]
    ran = play(
        *typed,
        "/edit 1 Clay.",
        "/title Home",
        "/traveller Ada",
        "/date May",
        faces="3,4,5",
        flags="--own-dice",
    )
    summary = sunbright.summary(saved())
    assert (notes(), totals()) == ([["Clay.", "Held."], ["Larks."]], [[3], [9]])
    assert [summary[key] for key in ("title", "traveller", "date")] == ["Home", "Ada", "May"]
    assert summary["passages"][1]["name"] == "Bog"
    assert all(
        ran.said.count(f"/{name} ") >= len(moves) for name in COMMANDS.keys() - {"person", "thread", "close"}
    )


def test_own_dice_take_totals_and_faces_and_ask_again_after_a_slip():
    ran = play(*SET_OUT, "13", "7 1", "3", "", "6", "", "5 3", "", "5+4", flags="--own-dice")
    assert "cannot total 13" in ran.said
    assert "A d6 has no 7" in ran.said
    rolls = [[(roll.total, roll.faces) for roll in rolls] for rolls in state_of(saved()).rolls]
    assert rolls == [[(3, None), (6, None), (8, (5, 3))], [(9, (5, 4))], []]


def test_a_total_is_refused_by_the_rule_that_needs_faces_even_at_a_menu():
    ran = play(*SET_OUT, "8", "1 2", "", "8", "4 4", flags="--own-dice --with fellow-traveller")
    assert ran.said.count("Fellow Traveller needs each face") == 2
    assert totals()[0] == [3, 8]


def test_unused_rolls_are_in_the_line_that_resumes():
    ran = play(*SET_OUT, "", flags="--rolls 6,3,5+3 --policy spend")
    assert "sunbright play trip --policy spend --rolls 3,5+3\n" in ran.out


@pytest.mark.parametrize(
    ("policy", "ends"), [("spend", ["worn"] * 2), ("thrifty", ["worn", "sound"]), ("reroll", ["sound"] * 2)]
)
def test_auto_plays_the_given_rolls_by_the_policy(policy, ends):
    assert play(faces="3,4,5", flags=f"--auto --policy {policy} --rolls 2,7,2,9").code == 0
    assert [item.wear for item in state_of(saved()).pack] == ends
    assert state_of(saved()).status == "arrived"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--rolls 6,x", "'x' is not a roll"),
        ("--rolls 13", "cannot total 13"),
        ("--auto --own-dice", "--rolls"),
        ("--auto --with knack --rolls 8", "The Knack"),
        ("-o map.doc", ".doc"),
        ("--after nobody", "no journey"),
    ],
)
def test_bad_flags_are_refused_before_anything_is_saved(flags, cause):
    assert refused(play(flags=flags), cause)
    assert shelf_journeys() == []


def test_other_set_up_flags_do_not_replace_a_journey():
    play(*SET_OUT)
    before = saved()
    assert refused(run("play", "trip", "--seed", "2"), "already under way", "--seed")
    assert saved() == before


def test_stopping_after_every_line_gives_the_same_save_as_never_stopping():
    typed = [*SET_OUT, "", "/ahead 3 Smoke.", "/undo", "/redo", *["", "Words."] * 2, *[""] * 12]
    setup = ["--seed", "1", "--faces", "1,1,6,6", "--with", "three-notes", "--policy", "reroll", "-o", "a.md"]
    run("play", "whole", *setup, typed=typed)
    for line in typed:
        assert run("play", "parts", *setup, typed=[line]).code == 0
    assert state_of(saved("whole")).status == "arrived"
    assert (shelf_folder() / "parts.json").read_bytes() == (shelf_folder() / "whole.json").read_bytes()


def test_quit_and_end_of_input_save_and_make_no_page():
    for typed in ([""], ["", "/quit", ""]):
        ran = run("play", "trip", typed=typed)
        assert (ran.code, ran.out.splitlines()[-1]) == (0, "sunbright play trip")
    assert len(saved().log) == 2
    assert not Path("output").exists()


def test_a_note_from_elsewhere_is_kept_beside_the_one_being_typed():
    play(*SET_OUT, "", lambda: run("note", "trip", "1", "Theirs."), "Mine.", flags="--rolls 3")
    assert notes()[0] == ["Theirs.", "Mine."]


def test_two_players_answering_one_prompt_both_keep_their_words():
    ran = play(*SET_OUT, "", lambda: play("Theirs."), "Mine.", flags="--rolls 3")
    assert "moved on elsewhere" in ran.said
    assert notes()[0] == ["Theirs.", "Mine."]


def test_undo_never_takes_back_an_entry_that_this_player_has_not_seen():
    play(*SET_OUT, lambda: run("note", "trip", "1", "Theirs."), "/undo")
    assert notes()[0] == ["Theirs."]


def test_a_save_deleted_in_play_is_written_again():
    play(*SET_OUT, "", (shelf_folder() / "trip.json").unlink, "Mine.", flags="--rolls 3")
    assert notes()[0] == ["Mine."]


def test_a_save_damaged_in_play_is_left_alone_and_the_line_is_shown():
    path = shelf_folder() / "trip.json"
    ran = play(*SET_OUT, "", lambda: path.write_text("{"), "My last words.", flags="--rolls 3")
    assert refused(ran, "damaged")
    assert "to copy: My last words." in ran.said
    assert path.read_text() == "{"

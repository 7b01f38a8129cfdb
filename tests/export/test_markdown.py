"""The Markdown journal, as a Markdown reader and a Lonelog reader would see it."""

import json
import re
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec.structs import replace

import sunbright
from sunbright.export.lonelog import is_plain
from sunbright.export.markdown import escaped, markdown
from sunbright.rules.state import state_of
from sunbright.rules.text import tidy
from tests.playing import Game

READER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
ROLL = re.compile(r"^d: (?:Crossing )?\dd6.*=(\d+) vs TN (\d+) -> (Success|Fail)", re.MULTILINE)
SIGNS = [*"\\`*_[]<>#|~$&!()-+=:.;%^1a \n", "```", "    ", "&amp;", "<b>", "---", "\n\n"]


def with_route(journey, **changes):
    return replace(journey, setup=replace(journey.setup, route=replace(journey.setup.route, **changes)))


def test_it_reads_as_a_journal_in_lonelog():
    game = Game([3, 5, 1])
    game.journey = with_route(game.journey, story=None)
    game.do("retitle", "Home").do("sign", "Ada").do("rename", "Ford", pick=0)
    game.do("rename", "Fen", pick=1).fail("2+3", "In flood.").do("spend", pick=0).do("spent", "It held.")
    game.roll("6").do("afar", "Larks.").do("edit", "It just held.", pick=1)
    trouble, spent, afar = map(game.state.asked, game.state.notes)
    assert markdown(game.journey).split("\n\n") == [
        '---\ntitle: "Home"\nruleset: "Sunbright"\nplayer: "Ada"\nseed: "rigged"\n---',
        "# Home",
        "Ada. Seed rigged. Arrived.",
        "```lonelog\n[Inv:rope|×1|sound]\n[Inv:lamp|×1|sound]\n```",
        "### S1 *Ford*",
        f"```lonelog\n[L:Ford|Difficulty 8]\nd: 2d6[2, 3]=5 vs TN 8 -> Fail\n? {trouble}\n=> In flood.\n"
        "@ Use rope\n=> [Inv:rope|sound>worn]\n```",
        f"**{spent}**",
        "It just held.",
        "### S2 *Fen*",
        "```lonelog\n[L:Fen|Difficulty 6]\nd: 2d6=6 vs TN 6 -> Success\n```",
        f"**{afar}**",
        "*Far off:* Larks.",
        "## Costs",
        "| Thing | Start | End | Cost |\n| --- | --- | --- | --- |\n"
        "| rope | sound | worn | worn at Ford: It just held. |\n| lamp | sound | sound |  |",
        "2 rolls, 0 retries.\n",
    ]


@pytest.mark.parametrize("rules", ["sunbright", "rove", "crown-valor", "expedition"])
def test_every_roll_and_note_is_in_it(rules):
    for seed in range(4):
        journey = sunbright.autoplay(sunbright.new_journey(seed=seed, rules=rules), "reroll")
        state, text = state_of(journey), markdown(journey)
        assert ROLL.findall(text) == [
            (str(roll.total), str(difficulty), "Success" if roll.passed else "Fail")
            for rolls, difficulty in zip(state.rolls, state.route.difficulties, strict=True)
            for roll in rolls
        ]
        assert all(note.text in text or escaped(note.text) in text for note in state.notes)


def outline(text):
    """The document's blocks and marks, but for paragraphs, fences and line breaks."""
    tokens = [one for token in READER.parse(text.split("\n---\n", 1)[1]) for one in token.children or [token]]
    plain = ("text", "paragraph_open", "paragraph_close", "fence", "hardbreak", "inline")
    return [token.type for token in tokens if token.type not in plain]


def with_everywhere(text):
    game = Game([6, 6], items=[f"a{text}a".replace("(", "").replace("[", "")])
    game.do("retitle", text).do("sign", text).do("date", text).do("rename", text).do("note", text)
    # The seed goes in last, since another seed would deal another story.
    return markdown(with_route(game.fail(text=text).do("spend").do("spent", text).journey, seed=f"a{text}"))


@cache
def plain_outline(fenced):
    """A setback that does not fit a fence is prose, under its question in bold."""
    return outline(with_everywhere("plain" if fenced else "two\nlines"))


@settings(max_examples=50)
@given(st.lists(st.sampled_from(SIGNS), min_size=1, max_size=12).map("".join).filter(str.strip))
@example("<script>alert(1)</script> ![x](a.png) [y](javascript:z)")
@example("```\n# Heading\n- list\n1. list\n> quote\n===\n| a | b |\n|---|---|")
@example('"\n---\nlayout: x')
def test_a_players_words_are_shown_and_never_obeyed(text):
    tokens = [one for token in READER.parse(escaped(tidy(text))) for one in token.children or ()]
    assert " ".join(token.content for token in tokens).split() == text.split()
    journal = with_everywhere(text)
    assert outline(journal) == plain_outline(is_plain(tidy(text)))
    front = dict(line.split(": ", 1) for line in journal.split("\n---\n")[0].splitlines()[1:])
    assert json.loads(front["title"]) == " ".join(text.split())


def test_words_cannot_forge_notation():
    game = (
        Game([6, 6], items=["a|b]c"]).fail(text="[Inv:gold|99]").fail(text="x\nd: 2d6=12 vs TN 2 -> Success")
    )
    fenced = "".join(token.content for token in READER.parse(markdown(game.journey)) if token.type == "fence")
    assert re.findall(r"\[Inv:.*", fenced) == ["[Inv:a/b)c|×1|sound]"]
    assert [result for *_, result in ROLL.findall(fenced)] == ["Fail", "Fail"]


def test_a_rumoured_roll_shows_all_three_dice():
    game = Game([3, 4], ["hearsay"]).do("rumour", "Wolves.", pick=0).roll("5+1+4")
    assert "d: 3d6kh2[5, 1d, 4]=9 vs TN 7 -> Success" in markdown(game.journey)


def test_obsidian_finds_no_comment_highlight_or_block_id():
    assert escaped("50% %%hid%% a=b ==lit== ^id") == r"50% \%\%hid\%\% a=b \=\=lit\=\= \^id"


@pytest.mark.parametrize("words", ["Lost -> found", "Met @ dusk", "Why ? No", "So d: 12", "A => B"])
def test_a_setback_that_would_be_read_as_notation_is_prose(words):
    tokens = READER.parse(markdown(Game([6, 6]).fail(text=words).journey))
    assert escaped(words) in [token.content for token in tokens if token.type == "inline"]

"""A new rule set or optional rule needs its record, its rules and its own pages, and nothing else."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pypdfium2
import pytest

from sunbright.web.app import create_app
from tests.playing import SET_OUT, run

FERRY = ("--rules", "ferry", "--with", "tailwind", "--seed", "7", "--passages", "3")


def printed(*command):
    ran = run(*command, "--land", "none", "-o", f"{command[0]}.pdf")
    assert ran.code == 0, ran.err
    pages = pypdfium2.PdfDocument(f"{command[0]}.pdf")
    return " ".join(word for page in pages for word in page.get_textpage().get_text_range().split())


def says(text, *phrases):
    assert not (missing := [one for one in phrases if one not in text]), f"No {missing} in: {text}"


def in_the_terminal():
    played = run("play", "trip", *FERRY, "-o", "trip.md", typed=[*SET_OUT, "Gulls.", *[""] * 9])
    says(played.said + played.err, "Pack, board", "each fare is halved", "The ferryman takes you over.")
    shown = json.loads(run("show", "trip", "--json").out)
    assert (shown["status"], shown["options"], shown["fares"]) == ("arrived", ["tailwind"], 3)
    journal = Path("trip.md").read_text(encoding="utf-8")
    says(journal, "Sunbright by ferry, tailwind", "=> The ferryman takes you over.", "Gulls.", "- Fares: 3")
    says(printed("render", "trip"), "Ticket for 3")
    says(printed("spread", *FERRY), "past each Difficulty", "pay half.")
    says(run("odds", *FERRY[:4]).said, "Sailings", "With a tailwind")


def in_a_zine():
    zine = printed("zine", "--week", "--played", *FERRY)
    says(zine, "voyages", "The cruise", "Fares paid", "Wait on the quay.", "Halve each fare.")


def in_the_plain_game():
    says(run("play", "walk", "--auto", "--with", "tailwind", "-o", "walk.md").said, "Arrived")
    says(Path("walk.md").read_text(encoding="utf-8"), "Sunbright, tailwind")
    says(printed("spread", "--with", "tailwind"), "Roll 2d6", "pay half.")


def in_the_browser():
    client = create_app().test_client()
    client.environ_base["HTTP_ORIGIN"] = "http://localhost"
    offered = client.get("/api/setup").json
    assert ["ferry", "Ferry", "Sail each Passage."] in offered["rules"] and "ferry" in offered["take_options"]
    assert ["tailwind", "Tailwind", "Half fare."] in offered["options"]
    asked = {"rules": "ferry", "options": ["tailwind"], "seed": "7", "passages": 2}
    address = f"/api/journeys/{client.post('/api/journeys', json=asked).json['name']}"
    for choice in ("take-pack", "start-here", "keep-names", "sail", "sail"):
        move = {"revision": client.get(address).json["view"]["revision"], "choice": choice}
        assert client.post(f"{address}/move", json=move).status_code == 200
    view = client.get(address).json["view"]
    assert (view["status"], view["gauges"]) == ("arrived", [{"label": "Fares", "value": 2}])
    assert len(view["picture"]["spreads"]) == 2
    assert "Ferry" in [card["rules"] for card in client.get("/api/journeys").json]


@pytest.mark.parametrize("use", [in_the_terminal, in_a_zine, in_the_plain_game, in_the_browser])
def test_the_toys_work(use):
    """In a process of its own, as the save format and the flags are made from the records on import."""
    script = f"import tests.rules.toy_records, tests.rules.test_toys as toys; toys.{use.__name__}()"
    checkout = {"PYTHONPATH": str(Path(__file__).parents[2])}
    ran = subprocess.run([sys.executable, "-c", script], env=os.environ | checkout, capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()

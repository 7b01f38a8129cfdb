"""The world that is drawn in SVG files keeps the promises of those that are drawn in code."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import sunbright
from sunbright.land.art import art_for
from sunbright.land.art.kit import drawn
from sunbright.pages.zine.landscape import landscape
from sunbright.publish.proof import findings
from sunbright.scene.marks import Path
from sunbright.tables.builtin import all_tables
from sunbright.tables.setting_file import load_setting
from sunbright.tables.worlds import FOLDER
from tests import audit
from tests.land.test_art import drawings, overhang, strokes

ART = art_for("drowned")


def test_its_check_finds_nothing_thin_or_missing():
    own = load_setting(FOLDER / "drowned" / "drowned.toml")
    # A page's fixed words stay in English, which a player's copy is told of.
    assert {heading for heading, _ in findings(own)} <= {"Tables", "Untranslated [words]"}
    assert findings(load_setting("drowned")) == [("Tables", "None is thin or missing.")]


def test_no_note_or_passage_name_is_wayfarers():
    def rows(world):
        tables = all_tables(world)
        kept = ("setback", "afar", "going", "spend", "lose", "name")
        return {row.text for key in tables if key.startswith(kept) for row in tables[key]}

    assert len(rows("drowned")) > 1000
    assert rows("drowned") & rows("wayfarer") == set()


def test_every_drawing_keeps_its_size_and_has_no_line_too_thin_to_copy():
    for motif, symbol in drawings("drowned"):
        assert overhang(symbol, motif.size, motif in ART.compasses) <= 0.3, motif.name
        assert min(path.width for path in symbol.paths if path.width) >= 0.13, motif.name


def test_every_land_has_places_and_a_symbol_of_its_own_for_a_crowded_page():
    smallest = [sowings[-1].motif for sowings in ART.lands.values()]
    assert len({motif.name for motif in smallest}) == len(ART.lands)
    assert max(max(motif.size) for motif in smallest) <= 5
    for land in ART.lands:
        assert sum(land in (motif.suits or ART.lands) for motif in ART.settlements) >= 2, land
        assert sum(land in (motif.suits or ART.lands) for motif in ART.landmarks) >= 5, land


def test_every_variant_of_a_settlement_differs_and_has_roofs_in_the_second_ink():
    for motif in ART.settlements:
        variants = [drawn(motif, n) for n in range(motif.variants)]
        assert len(set(map(strokes, variants))) == motif.variants > 1, motif.name
        assert all(sum(path.fill == "red" for path in one.paths) >= 3 for one in variants), motif.name


def test_its_cover_has_no_hills():
    def rises(art):
        marks = landscape((0, 60, 100, 130), 50, art, Random(1))
        return [np.ptp(one.lines[0][:, 1]) for one in marks if isinstance(one, Path) and one.fill == "black"]

    assert max(rises(ART)) < 0.5 < max(rises(replace(ART, flooded=False)))


@pytest.mark.parametrize("faces", [(6, 6), (6, 5, 4, 4, 3, 2, 1)], ids=str)
def test_a_played_map_passes_the_audit_with_a_moderate_load_of_ink(faces):
    journey = sunbright.autoplay(sunbright.new_journey(seed="art", faces=faces, setting="drowned"))
    scenes = audit.scenes_of(journey)
    assert [*audit.map_faults(journey, scenes), *audit.lands_missing(journey, scenes[0])] == []
    assert [*audit.places_amiss(journey, scenes), *audit.words_lost(journey, scenes)] == []
    assert 5 <= audit.ink(scenes[0]) <= 12

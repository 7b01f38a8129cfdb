"""What the sowing, the covers and the exporters rely on in each world's art."""

import re
from collections import Counter

import numpy as np
import pytest

from sunbright import new_journey
from sunbright.export.formats import About, pdf_of
from sunbright.export.png import rasterise
from sunbright.land.art import art_for
from sunbright.land.art.kit import _drawn, drawn
from sunbright.pages.journey import journey_scenes
from sunbright.pages.style import PageStyle
from sunbright.rules.route import LANDS
from sunbright.scene.marks import Layer, Stamp
from sunbright.scene.typeset import Typesetter

WORLDS = ("wayfarer", "alien")
# In mm. A ground line lies astride the foot, so half of it is always outside.
OVERHANG = {"wayfarer": 1.0, "alien": 0.21}
THINNEST = {"wayfarer": 0.12, "alien": 0.14}
SAVED_KINDS = {
    "wayfarer": """parish borough abbey fair eyrie stilts oasis treetown stockade harbour ford milltown
        tower arches stonering windmill greattree barrow chapel beacon stonehead well keep inn dovecote
        scarecrow fingerpost walkinghouse sunkenspire pyramid cave ropebridge observatory sword lookout
        gates lighthouse hulk seaarch""",
    "alien": """domes spaceport captown hive crawler moorings shelltown cableway seadock pumpworks
        wreck ribcage monolith mast gate dish lander tetheredrock station strider eggshell stair rover
        glasshouse hand orrery harp grazer bloom parachute geode lamptree colossus conch tidegauge""",
}

each_world = pytest.mark.parametrize("world", WORLDS)


def motifs(world):
    art = art_for(world)
    sown = {sowing.motif for sowings in (*art.lands.values(), art.open_ground) for sowing in sowings}
    return sown | {*art.settlements, *art.landmarks, *art.afloat, art.ripple, *art.compasses}


def drawings(world):
    return [(motif, drawn(motif, n)) for motif in motifs(world) for n in range(motif.variants)]


def strokes(symbol):
    return tuple(
        (path.width, path.ink, path.fill, path.closed, *(line.tobytes() for line in path.lines))
        for path in symbol.paths
    )


def overhang(symbol, size, centred):
    half = np.array(size) / 2
    middle = (0, 0) if centred else (0, -half[1])
    return np.max(
        [(abs(np.concatenate(path.lines) - middle) + path.width / 2 - half).max() for path in symbol.paths]
    )


@each_world
def test_every_drawing_keeps_within_its_size(world):
    compasses = art_for(world).compasses
    found = {
        symbol.name: overhang(symbol, motif.size, motif in compasses) for motif, symbol in drawings(world)
    }
    assert {name: by for name, by in found.items() if not by <= OVERHANG[world]} == {}


def test_alien_spires_narrow_upward_as_their_sowing_says():
    """Sowing keeps only a third of the width clear near the top, and words begin 1.3 mm beyond."""
    for sowing in art_for("alien").lands["peaks"]:
        width, height = sowing.motif.size
        for n in range(sowing.motif.variants):
            x, y = np.concatenate([line for path in drawn(sowing.motif, n).paths for line in path.lines]).T
            share = np.select([-y < 0.36 * height, -y < 0.7 * height], [1, 0.68], 0.3)
            assert (abs(x) - share * width / 2).max() < 0.9, sowing.motif.name


@each_world
def test_no_line_is_too_thin_to_copy(world):
    thin = {
        symbol.name
        for _, symbol in drawings(world)
        for path in symbol.paths
        if 0 < path.width < THINNEST[world]
    }
    assert thin == set()


@each_world
def test_only_compasses_and_settlements_use_the_journeys_red(world):
    red = {
        motif for motif, symbol in drawings(world) for path in symbol.paths if "red" in (path.ink, path.fill)
    }
    assert red == {*art_for(world).compasses, *art_for(world).settlements}


def test_names_are_letters_and_belong_to_one_motif_in_one_world():
    names = Counter(motif.name for world in WORLDS for motif in motifs(world))
    assert [name for name, count in names.items() if count > 1 or not re.fullmatch("[a-z]+", name)] == []


def test_worlds_share_no_way_of_drawing():
    draws = Counter(draw for world in WORLDS for draw in {motif.draw for motif in motifs(world)})
    assert [draw.__name__ for draw, count in draws.items() if count > 1] == []


@each_world
def test_a_variant_is_the_same_drawing_every_time(world):
    for motif in motifs(world):
        for n in range(motif.variants):
            assert strokes(_drawn.__wrapped__(motif, n)) == strokes(drawn(motif, n)), motif.name


@each_world
def test_no_two_variants_of_a_landform_are_alike(world):
    for sowings in art_for(world).lands.values():
        motif = sowings[0].motif
        assert len({strokes(drawn(motif, n)) for n in range(motif.variants)}) == motif.variants > 1, (
            motif.name
        )


@each_world
def test_every_land_has_a_symbol_of_its_own_that_fits_a_crowded_page(world):
    lands = art_for(world).lands
    assert set(lands) == set(LANDS)
    smallest = [sowings[-1].motif for sowings in lands.values()]
    assert len(set(smallest)) == len(LANDS)
    assert [motif.name for motif in smallest if max(motif.size) > 5] == []


@each_world
def test_places_and_compasses_fit_the_room_kept_for_them(world):
    art = art_for(world)
    assert (len(art.afloat), len(art.compasses)) == (4, 3)
    assert all(motif.size[0] <= 22 and motif.size[1] <= 14 for motif in art.settlements)
    assert all(motif.size[0] <= 14 and motif.size[1] <= 11 for motif in art.landmarks)
    assert {motif.size for motif in art.compasses} == {(16, 16)}


@each_world
def test_every_ground_has_places_that_suit_it(world):
    art = art_for(world)
    for motif in (*art.settlements, *art.landmarks):
        assert set(motif.suits) <= set(LANDS) or motif.suits in [("coast",), ("river",)], motif.name
    for land in LANDS:
        assert sum(land in (motif.suits or LANDS) for motif in art.settlements) >= 2, land
        assert sum(land in (motif.suits or LANDS) for motif in art.landmarks) >= 5, land
    assert {("coast",), ("river",)} <= {motif.suits for motif in art.settlements}
    assert {motif.suits for motif in set(art.landmarks) - set(art.inland)} == {("coast",)}


@each_world
def test_every_variant_of_a_settlement_differs_and_has_red_roofs(world):
    for motif in art_for(world).settlements:
        variants = [drawn(motif, n) for n in range(motif.variants)]
        assert len(set(map(strokes, variants))) == motif.variants > 1, motif.name
        assert all(sum(path.fill == "red" for path in one.paths) >= 3 for one in variants), motif.name


@each_world
def test_no_kind_of_place_that_a_save_may_hold_is_lost(world):
    art = art_for(world)
    assert set(SAVED_KINDS[world].split()) <= {motif.name for motif in (*art.settlements, *art.landmarks)}


# Easy, middling and hard country, on roomy pages and crowded ones.
@pytest.mark.parametrize(
    "faces", [(1, 2), (3, 3), (6, 6), (3, 4, 4), (2, 4, 5, 3, 1), (6, 5, 4, 4, 3, 2, 1)], ids=str
)
def test_an_alien_map_has_only_alien_symbols_and_a_moderate_load_of_ink(faces):
    journey = new_journey(seed="art", faces=faces, setting="alien")
    [scene] = journey_scenes(journey, PageStyle(), Typesetter())
    [land] = [mark for mark in scene.marks if isinstance(mark, Layer) and mark.name == "land"]
    stamped = {mark.symbol.name for mark in land.marks if isinstance(mark, Stamp)}
    assert len(stamped) > 10
    assert stamped <= {symbol.name for _, symbol in drawings("alien")}
    [page] = rasterise(pdf_of([scene], About("Ink")), grey=True)
    assert 0.05 <= 1 - np.asarray(page).mean() / 255 <= 0.10

"""The default world's art."""

from sunbright.land.art import ruins, towns, waters, wilds, wonders
from sunbright.land.art.kit import Art, Motif, Sowing

_TOWN, _SIGHT = (22, 14), (14, 11)
_TREE = Motif("tree", wilds.tree, (3.6, 4.2), 7)
_PINE = Motif("pine", wilds.pine, (2.6, 5.0), 6)
_HILL = Motif("hill", wilds.hill, (11, 3.8), 5)
_KNOLL = Motif("knoll", wilds.hill, (7, 2.4), 4)
_TUFT = Motif("tuft", wilds.tuft, (1.8, 1.1), 4)
_STONES = Motif("stones", wilds.stones, (2.6, 1.3), 3)

ART = Art(
    lands={
        "peaks": [
            Sowing(
                Motif("alp", wilds.peak, (23, 17), 4),
                (15, 9),
                0.5,
                pointed=True,
                crops=True,
                from_difficulty=10,
            ),
            Sowing(Motif("peak", wilds.peak, (17, 12), 6), (10, 6), 0.7, pointed=True, crops=True),
            Sowing(Motif("horn", wilds.peak, (12, 8.4), 6), (7.5, 4.6), 0.72, pointed=True, crops=True),
            Sowing(Motif("crag", wilds.peak, (8, 5.4), 5), (6.5, 4.2), 0.66, pointed=True),
            Sowing(_PINE, (2.4, 2.2), 0.6, pointed=True, flocks=True, alone=True, most=16),
            Sowing(Motif("tor", wilds.peak, (5, 3.4), 3), (8, 6), 0.5, pointed=True, alone=True, most=3),
        ],
        "hills": [
            Sowing(Motif("down", wilds.hill, (15, 5.2), 4), (11, 6), 0.4, pointed=True, crops=True),
            Sowing(_HILL, (7.5, 3.6), 0.68, pointed=True, crops=True),
            Sowing(_KNOLL, (6.5, 3.4), 0.7, pointed=True),
            Sowing(_TREE, (3, 2.4), 0.5, alone=True, most=7),
            Sowing(Motif("tump", wilds.hill, (5, 1.8), 2), (10, 7), 0.6, pointed=True, alone=True, most=3),
        ],
        "dunes": [
            Sowing(Motif("dune", wilds.dune, (15, 4.6), 5), (10, 4.2), 0.7, pointed=True, crops=True),
            Sowing(Motif("drift", wilds.dune, (10, 3.1), 4), (8, 3.6), 0.9, pointed=True),
            Sowing(_STONES, (14, 11), 0.9, alone=True, most=5),
            Sowing(Motif("ridge", wilds.dune, (5, 1.7), 2), (8, 5), 0.8, pointed=True, alone=True, most=6),
        ],
        "farms": [
            Sowing(Motif("village", wilds.village, (12, 7.6), 3), (46, 34), 0.7, alone=True, most=2),
            Sowing(Motif("acres", wilds.fields, (18, 10), 4), (20, 12), 0.65, alone=True),
            Sowing(Motif("fields", wilds.fields, (11, 7), 5), (12, 8), 0.8, alone=True),
            Sowing(_TREE, (3.1, 2.6), 0.55, flocks=True, alone=True, most=26),
            Sowing(Motif("hay", wilds.haystack, (2.4, 2.2), 2), (4, 3), 0.7, alone=True, most=6),
            Sowing(Motif("cottage", wilds.cottage, (5, 3), 3), (13, 9), 0.9, alone=True, most=5),
        ],
        "marsh": [
            Sowing(Motif("pool", wilds.pool, (11, 4.6), 5), (15, 9), 0.6, alone=True),
            Sowing(Motif("rush", wilds.reeds, (5, 3.4), 4), (9, 6.5), 0.8, alone=True),
            Sowing(Motif("reeds", wilds.reeds, (4.6, 2.0), 5), (5.6, 3.3), 0.92, alone=True),
        ],
        "woods": [
            Sowing(Motif("oak", wilds.tree, (5, 5.4), 4), (9, 8), 0.5, crops=True),
            Sowing(_TREE, (2.7, 2.1), 0.62, crops=True, flocks=True),
        ],
        "pines": [
            Sowing(Motif("fir", wilds.pine, (3.4, 6.8), 4), (7, 7), 0.5, pointed=True, crops=True),
            Sowing(_PINE, (2.5, 2.7), 0.6, pointed=True, crops=True, flocks=True),
        ],
    },
    open_ground=[
        Sowing(_KNOLL, (26, 18), 0.5, alone=True, most=5),
        Sowing(_STONES, (30, 24), 0.7, alone=True, most=4),
        Sowing(_TUFT, (9, 7), 0.75, alone=True),
    ],
    settlements=[
        Motif("parish", towns.parish, _TOWN, 3, ("farms", "woods", "hills", "marsh", "pines")),
        Motif("borough", towns.borough, _TOWN, 3),
        Motif("abbey", towns.abbey, _TOWN, 2, ("farms", "woods", "hills", "marsh", "peaks")),
        Motif("fair", towns.fair, _TOWN, 2, ("farms", "hills", "dunes")),
        Motif("eyrie", towns.eyrie, _TOWN, 2, ("hills", "peaks")),
        Motif("stilts", towns.stilts, _TOWN, 2, ("marsh",)),
        Motif("oasis", towns.oasis, _TOWN, 2, ("dunes",)),
        Motif("treetown", towns.treetown, _TOWN, 2, ("woods",)),
        Motif("stockade", towns.stockade, _TOWN, 2, ("pines", "peaks")),
        Motif("harbour", towns.harbour, _TOWN, 2, ("coast",)),
        Motif("ford", towns.ford, _TOWN, 2, ("river",)),
        Motif("milltown", towns.milltown, _TOWN, 2, ("river",)),
    ],
    landmarks=[
        Motif("tower", ruins.tower, _SIGHT),
        Motif("arches", ruins.arches, _SIGHT, suits=("farms", "hills", "dunes", "marsh")),
        Motif("stonering", ruins.stone_ring, _SIGHT, suits=("farms", "hills", "marsh", "pines")),
        Motif("windmill", ruins.windmill, _SIGHT, suits=("farms", "hills", "marsh")),
        Motif("greattree", ruins.great_tree, _SIGHT, suits=("farms", "woods", "hills")),
        Motif("barrow", ruins.barrow, _SIGHT, suits=("farms", "woods", "hills", "pines")),
        Motif("chapel", ruins.chapel, _SIGHT),
        Motif("beacon", ruins.beacon, _SIGHT, suits=("hills", "dunes", "peaks")),
        Motif("stonehead", ruins.stone_head, _SIGHT, suits=("woods", "dunes", "pines", "peaks")),
        Motif("well", ruins.well, _SIGHT, suits=("farms", "woods", "dunes")),
        Motif("keep", ruins.keep, _SIGHT, suits=("farms", "woods", "hills", "pines", "peaks")),
        Motif("inn", ruins.inn, _SIGHT, suits=("farms", "woods", "hills", "marsh", "pines")),
        Motif("dovecote", wonders.dovecote, _SIGHT, suits=("farms",)),
        Motif("scarecrow", wonders.scarecrow, _SIGHT, suits=("farms",)),
        Motif("fingerpost", wonders.fingerpost, _SIGHT),
        Motif("walkinghouse", wonders.walking_house, _SIGHT, suits=("woods", "marsh", "pines")),
        Motif("sunkenspire", wonders.sunken_spire, _SIGHT, suits=("marsh", "dunes")),
        Motif("pyramid", wonders.pyramid, _SIGHT, suits=("dunes",)),
        Motif("cave", wonders.cave, _SIGHT, suits=("hills", "pines", "peaks")),
        Motif("ropebridge", wonders.rope_bridge, _SIGHT, suits=("peaks",)),
        Motif("observatory", wonders.observatory, _SIGHT, suits=("hills", "dunes", "peaks")),
        Motif("sword", wonders.sword, _SIGHT),
        Motif("lookout", wonders.lookout, _SIGHT, suits=("woods", "pines", "peaks")),
        Motif("gates", wonders.gates, _SIGHT, suits=("farms", "woods", "marsh")),
        Motif("lighthouse", wonders.lighthouse, _SIGHT, suits=("coast",)),
        Motif("hulk", wonders.hulk, _SIGHT, suits=("coast",)),
        Motif("seaarch", wonders.sea_arch, _SIGHT, suits=("coast",)),
    ],
    afloat=[
        Motif("ship", waters.ship, (10, 8.5)),
        Motif("skiff", waters.skiff, (8, 6.5)),
        Motif("whale", waters.whale, (11, 5.5)),
        Motif("serpent", waters.serpent, (11, 5.5)),
    ],
    ripple=Motif("ripple", waters.ripple, (4.5, 1), 3),
    compasses=[
        Motif("rose", waters.rose, (16, 16)),
        Motif("starrose", waters.star_rose, (16, 16)),
        Motif("sunrose", waters.sun_rose, (16, 16)),
    ],
)

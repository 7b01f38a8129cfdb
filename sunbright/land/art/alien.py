"""The alien world's art."""

from sunbright.land.art import alien_growth as growth
from sunbright.land.art import alien_relics as relics
from sunbright.land.art import alien_rock as rock
from sunbright.land.art import alien_towns as towns
from sunbright.land.art import alien_waters as waters
from sunbright.land.art import alien_wonders as wonders
from sunbright.land.art.kit import Art, Motif, Sowing

_TOWN, _SIGHT = (22, 14), (14, 11)

# Spires, caps and fronds are dark, so `most` keeps a page of one land under a tenth ink.
ART = Art(
    lands={
        "peaks": [
            Sowing(
                Motif("steeple", rock.spire, (17, 20), 3),
                (15, 12),
                0.55,
                pointed=True,
                crops=True,
                from_difficulty=10,
                most=6,
            ),
            Sowing(
                Motif("spire", rock.spire, (13, 15), 4), (12, 10), 0.72, pointed=True, crops=True, most=13
            ),
            Sowing(
                Motif("prism", rock.spire, (9, 10.5), 4), (10, 9), 0.76, pointed=True, crops=True, most=13
            ),
            Sowing(Motif("quartz", rock.spire, (6, 6.8), 3), (9, 8), 0.78, pointed=True, alone=True, most=11),
            Sowing(Motif("druse", rock.spire, (4, 4.4), 2), (16, 13), 0.85, pointed=True, alone=True, most=5),
        ],
        "hills": [
            Sowing(Motif("basin", rock.crater, (20, 9), 2), (18, 11), 0.62, crops=True, most=7),
            Sowing(
                Motif("crater", rock.crater, (13, 6), 3), (12.5, 7), 0.78, crops=True, alone=True, most=10
            ),
            Sowing(Motif("bowl", rock.crater, (8, 3.8), 3), (11, 7), 0.85, alone=True),
            Sowing(Motif("pock", rock.pock, (3.8, 1.6), 2), (13, 10), 0.85, alone=True, most=8),
        ],
        "dunes": [
            Sowing(Motif("pane", rock.pane, (19, 8), 3), (28, 21), 0.7, alone=True),
            Sowing(Motif("ribs", rock.ribs, (9, 5.4), 1), (50, 40), 0.7, alone=True, most=1),
            Sowing(Motif("shards", rock.shards, (10, 7), 3), (12, 9), 0.84, alone=True),
            Sowing(Motif("cullet", rock.pane, (11, 5), 2), (14, 9), 0.88, alone=True),
            Sowing(Motif("sliver", rock.shards, (5, 3.8), 2), (13, 10), 0.84, alone=True),
        ],
        "farms": [
            Sowing(Motif("motherpod", growth.pods, (15, 12), 2), (48, 36), 0.62, alone=True, most=2),
            Sowing(Motif("bed", growth.bed, (17, 9.4), 2), (26, 19), 0.66, alone=True),
            Sowing(Motif("clutch", growth.pods, (10, 8), 2), (21, 16), 0.74, alone=True, most=5),
            Sowing(Motif("polyps", growth.polyps, (6.4, 6), 2), (17, 13), 0.78, alone=True, most=7),
            Sowing(Motif("seedbed", growth.bed, (10, 6.4), 2), (22, 16), 0.7, alone=True),
            Sowing(Motif("pods", growth.pods, (4.6, 3.6), 2), (13, 11), 0.75, alone=True, most=7),
        ],
        "marsh": [
            Sowing(Motif("mere", growth.pool, (15, 9), 3), (25, 18), 0.7, alone=True, most=4),
            Sowing(Motif("fumarole", rock.vent, (8, 11), 3), (15, 13), 0.8, alone=True),
            Sowing(Motif("spout", rock.vent, (6, 7.6), 2), (21, 16), 0.8, alone=True, most=3),
            Sowing(Motif("sump", growth.pool, (9, 6), 2), (19, 14), 0.82, alone=True),
            Sowing(Motif("feelers", growth.feelers, (5, 3.6), 3), (10, 8), 0.86, alone=True),
        ],
        "woods": [
            Sowing(Motif("parasol", growth.parasol, (12.4, 11), 3), (13, 11), 0.6, crops=True, most=11),
            Sowing(
                Motif("pagoda", growth.pagoda, (7, 9.5), 2), (19, 15), 0.66, crops=True, alone=True, most=4
            ),
            Sowing(Motif("cap", growth.parasol, (7.4, 6.6), 4), (6.8, 5.4), 0.68, crops=True, most=24),
            Sowing(Motif("button", growth.parasol, (4.6, 4.2), 3), (11, 10), 0.66, alone=True, most=8),
        ],
        "pines": [
            Sowing(Motif("fiddlehead", growth.frond, (6.4, 12), 4), (5.8, 8.5), 0.66, most=16),
            Sowing(Motif("frond", growth.frond, (4.4, 8), 4), (4.4, 6), 0.76, most=24),
            Sowing(Motif("coil", growth.frond, (3, 5), 2), (9, 9), 0.7, alone=True, most=7),
        ],
    },
    open_ground=[
        Sowing(Motif("adrift", rock.adrift, (4, 4.6), 2), (40, 30), 0.6, alone=True, most=2),
        Sowing(Motif("sprig", growth.sprig, (1.8, 1.5), 3), (17, 13), 0.66, alone=True),
    ],
    settlements=[
        Motif("domes", towns.domes, _TOWN, 3),
        Motif("spaceport", towns.spaceport, _TOWN, 2, ("farms", "hills", "dunes")),
        Motif("captown", towns.captown, _TOWN, 2, ("woods", "marsh")),
        Motif("hive", towns.hive, _TOWN, 2, ("hills", "pines", "dunes", "peaks")),
        Motif("crawler", towns.crawler, _TOWN, 2, ("farms", "hills", "dunes")),
        Motif("moorings", towns.moorings, _TOWN, 2, ("woods", "marsh", "pines", "peaks")),
        Motif("shelltown", towns.shelltown, _TOWN, 2, ("farms", "woods", "marsh")),
        Motif("cableway", towns.cableway, _TOWN, 2, ("pines", "peaks")),
        Motif("seadock", towns.seadock, _TOWN, 2, ("coast",)),
        Motif("pumpworks", towns.pumpworks, _TOWN, 2, ("river",)),
    ],
    landmarks=[
        Motif("wreck", relics.wreck, _SIGHT),
        Motif("ribcage", relics.ribcage, _SIGHT, suits=("hills", "marsh", "dunes")),
        Motif("monolith", relics.monolith, _SIGHT),
        Motif("mast", relics.mast, _SIGHT),
        Motif("gate", relics.gate, _SIGHT, suits=("woods", "pines", "dunes", "peaks")),
        Motif("dish", relics.dish, _SIGHT, suits=("farms", "hills", "dunes", "peaks")),
        Motif("lander", relics.lander, _SIGHT, suits=("farms", "hills", "dunes")),
        Motif("tetheredrock", relics.tethered_rock, _SIGHT, suits=("hills", "pines", "peaks")),
        Motif("station", relics.station, _SIGHT),
        Motif("strider", relics.strider, _SIGHT, suits=("farms", "marsh", "pines", "dunes")),
        Motif("eggshell", relics.eggshell, _SIGHT, suits=("farms", "woods", "marsh", "pines")),
        Motif("stair", relics.stair, _SIGHT),
        Motif("rover", wonders.rover, _SIGHT, suits=("farms", "hills", "dunes")),
        Motif("glasshouse", wonders.glasshouse, _SIGHT, suits=("farms", "woods", "marsh")),
        Motif("hand", wonders.hand, _SIGHT, suits=("hills", "marsh", "dunes", "peaks")),
        Motif("orrery", wonders.orrery, _SIGHT, suits=("hills", "dunes", "peaks")),
        Motif("harp", wonders.harp, _SIGHT, suits=("pines", "dunes", "peaks")),
        Motif("grazer", wonders.grazer, _SIGHT, suits=("farms", "woods", "marsh")),
        Motif("bloom", wonders.bloom, _SIGHT, suits=("farms", "woods", "marsh")),
        Motif("parachute", wonders.parachute, _SIGHT, suits=("woods", "pines")),
        Motif("geode", wonders.geode, _SIGHT, suits=("hills", "peaks")),
        Motif("lamptree", wonders.lamp_tree, _SIGHT, suits=("woods", "marsh", "pines")),
        Motif("colossus", wonders.colossus, _SIGHT, suits=("farms", "woods", "hills", "pines")),
        Motif("conch", wonders.conch, _SIGHT, suits=("coast",)),
        Motif("tidegauge", wonders.tide_gauge, _SIGHT, suits=("coast",)),
    ],
    afloat=[
        Motif("medusa", waters.medusa, (8, 9)),
        Motif("lurker", waters.lurker, (12, 6.5)),
        Motif("capsule", waters.capsule, (9, 8)),
        Motif("sailback", waters.sailback, (12, 7)),
    ],
    ripple=Motif("rings", waters.ripple, (4.5, 1.3), 3),
    compasses=[
        Motif("planetrose", waters.planet_rose, (16, 16)),
        Motif("twinrose", waters.twin_rose, (16, 16)),
        Motif("orbitrose", waters.orbit_rose, (16, 16)),
    ],
)

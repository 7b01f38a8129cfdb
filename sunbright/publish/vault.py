"""A campaign to a folder of linked notes and their pictures."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path

from msgspec.structs import replace

from sunbright.export.formats import About, pdf_of
from sunbright.export.png import png_bytes, rasterise
from sunbright.export.vault_notes import WORDS, Names, Notes, place_title
from sunbright.game.campaign import Campaign
from sunbright.pages.atlas.view import POSTERS
from sunbright.pages.journey import map_scene
from sunbright.pages.style import PageStyle
from sunbright.publish.atlas import atlas_of
from sunbright.publish.output import Warn
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.scene.marks import Scene
from sunbright.scene.typeset import Typesetter
from sunbright.store.journey_file import read_journey, revision
from sunbright.store.stems import note_stem
from sunbright.store.vault_folder import VaultFolder

_DPI = 200  # Sharp across a screen, at half the bytes of print.


def _picture(scene: Scene) -> bytes:
    (image,) = rasterise(pdf_of([scene], About("")), _DPI, scene.black)
    return png_bytes(image, _DPI)


def _map(journey: Journey, style: PageStyle, setter: Typesetter) -> bytes:
    return _picture(map_scene(journey, style, setter))


def _atlas(
    vault: VaultFolder, campaign: Campaign, stem: str, style: PageStyle, setter: Typesetter
) -> list[str]:
    """The names of its sheets."""
    setting, names = campaign.setting, []
    atlas = atlas_of(campaign, POSTERS["a3"], setter)
    for n, sheet in enumerate(one for one in atlas.sheets() if one.view):
        path = vault.place(
            f"atlas {n}", WORDS["maps"], f"{stem} {WORDS['atlas']}{f' {n + 1}' if n else ''}", ".png"
        )
        scene = replace(sheet.scene, colour=style.colour(setting))
        vault.write(path, partial(_picture, scene), f"{_look(style)} {campaign.world!r}")
        names.append(path.name)
    return names


def _look(style: PageStyle) -> str:
    return f"{version('sunbright')} {style!r}"


def write_vault(
    campaign: Campaign, folder: Path, style: PageStyle, warn: Warn, tick: Callable[[], None]
) -> tuple[Path, VaultFolder]:
    """Its index, and what became of its files. Nothing is ever deleted."""
    vault, setter = VaultFolder(folder, f"{campaign.name} {campaign.seed}"), Typesetter(style.font)
    world, stem = campaign.world, note_stem(campaign.name, "campaign")
    index = vault.place("index", "", stem)
    places = {
        key: vault.place(
            f"place {key} {one.x} {one.y}" if one.role in ("town", "landmark") else key,
            WORDS["places"],
            note_stem(place_title(one), "place"),
        )
        for key, one in world.places().items()
    }
    # By the road too, as a journey that takes a removed one's number must not take its note.
    subjects = [f"{n} {leg.window!r} {leg.faces}" for n, leg in enumerate(world.legs, 1)]
    journeys = [
        vault.place(
            f"journey {subject}", WORDS["journeys"], note_stem(f"{n:02} {leg.title or stem}", "journey")
        )
        for n, (subject, leg) in enumerate(zip(subjects, world.legs, strict=True), 1)
    ]
    names = Names(index.stem, [one.stem for one in journeys], {key: one.stem for key, one in places.items()})
    notes = Notes(campaign.name, world, campaign.remembered, names)
    for n, (subject, save, note) in enumerate(zip(subjects, campaign.paths, journeys, strict=True), 1):
        picture = vault.place(f"map {subject}", WORDS["maps"], f"{stem} {n:02}", ".png")
        try:
            journey = read_journey(save)
        except SunbrightError as error:
            # Its note may now be the only copy of the player's words.
            kept = note.exists()
            warn(f"{error.cause} {'Its note is left as it is' if kept else 'Its note has only the road'}.")
            if not kept:
                vault.write(note, notes.journey(n, None, "").encode)
        else:
            vault.write(picture, partial(_map, journey, style, setter), f"{_look(style)} {revision(journey)}")
            vault.write(note, notes.journey(n, journey, picture.name).encode)
        tick()
    for key, path in places.items():
        vault.write(path, notes.place(key).encode)
    vault.write(index, notes.index(_atlas(vault, campaign, stem, style, setter), campaign.still_open).encode)
    for warning in setter.warnings():
        warn(warning)
    return index, vault

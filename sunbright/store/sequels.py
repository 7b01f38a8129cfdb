"""A campaign's later journeys stand on its earlier ones, which therefore stay, and stay finished."""

from contextlib import suppress
from pathlib import Path

from sunbright.rules import engine
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import Journey
from sunbright.store.campaign_file import campaign_path, read_campaign
from sunbright.store.folder import is_file, shelf_folder
from sunbright.store.journey_file import read_journey


def _later(save: Path, journey: Journey) -> list[str]:
    """Their names on the shelf. A copy of the save, under another name, has none."""
    tie = journey.setup.campaign
    if tie is None or save.parent.resolve() != shelf_folder().resolve():
        return []
    stored = read_campaign(campaign_path(tie.name))
    journeys = stored.journeys[tie.number - 1 :] if stored else ()
    if not journeys or journeys[0].path.name != save.name:
        return []
    return [one.leg.name for one in journeys[1:] if is_file(one.path)]


def undo(save: Path, journey: Journey) -> Journey:
    """As `engine.undo`. Called under the save's lock, which starting the next journey takes too."""
    undone = engine.undo(journey)
    if engine.choices(undone) and not engine.choices(journey) and (later := _later(save, journey)):
        raise SunbrightError(
            f"{later[0]} follows from how this journey ended, so its end cannot be undone. Its words can"
            " still be changed."
        )
    return undone


def check_none_follow(save: Path) -> None:
    """A save that cannot be opened may go: its road stays in the campaign's file."""
    journey = None
    with suppress(SunbrightError):
        journey = read_journey(save)
    if journey and (later := _later(save, journey)):
        follow = f"{later[0]} follows" if len(later) == 1 else f"{later[0]} to {later[-1]} follow"
        raise SunbrightError(
            f"{save.stem} is part of a campaign, and {follow} from it. Remove the latest first: {later[-1]}."
        )

"""Words a refusal or a remark for the browser, whose player has boxes to fill and no flags to type."""

from sunbright.rules.errors import Remark, SunbrightError
from sunbright.rules.text import tidy

# Each takes the place of the command line's hint.
_MENDS = {
    "passages": "Choose from 1 to 6.",
    "faces": "Give two to seven faces from 1 to 6, like 1 3 4.",
    "map": "If the foot says “seed”, use the Seed box.",
    "campaign": "The shelf lists the campaigns, and the form for a new journey begins one.",
    "to": "Choose another place to set out from or for.",
    "from": "Choose another place to set out from or for.",
    "options": "Untick it, or choose other rules.",
    "wayfinder": "Name a thing in the pack, or leave the box empty.",
    "tool": "Name a thing in the pack, or leave the box empty.",
    "setting_file": "If it is a setting, choose it under “A setting file”.",
    "tables_file": "If it holds tables, choose it under “Random tables”.",
    "font": "Install a font that does, and start Sunbright again.",
    "journeys": "Tick fewer, and make several smaller zines.",
    "journey": "Choose a save, or a PDF downloaded from a journey.",
    "pdf": "To play a printed map, start a new journey with the seed or map code from its foot.",
}


def worded(said: SunbrightError | str) -> str:
    if not isinstance(said, SunbrightError | Remark):
        return said
    return tidy(f"{said.cause} {_MENDS.get(said.field, '')}")


def refusal(error: SunbrightError) -> dict[str, str]:
    return {"error": worded(error)} | ({"field": error.field} if error.field else {})

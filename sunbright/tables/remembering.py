"""The questions by which a campaign comes back to its earlier journeys."""

import tomllib
from functools import cache
from pathlib import Path

from msgspec import convert

from sunbright.rules.lore import Prompt
from sunbright.rules.setting import Setting
from sunbright.tables.story_tables import prompts


@cache
def _questions() -> dict[str, tuple[Prompt, ...]]:
    text = (Path(__file__).parent / "settings" / "remembering.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), dict[str, tuple[Prompt, ...]])


def remembering_names() -> tuple[str, ...]:
    """What a setting lists its own under."""
    return tuple(f"recall-{use}" for use in _questions())


def remembering(setting: Setting, use: str) -> tuple[Prompt, ...]:
    shared = _questions().get(use, ()) if not setting.lore or setting.lore.base_words else ()
    return prompts(setting, f"recall-{use}") or shared


def is_an_answer(text: str) -> bool:
    return any(text in prompt.answers for among in _questions().values() for prompt in among)

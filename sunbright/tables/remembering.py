"""The questions by which a campaign comes back to its earlier journeys."""

import tomllib
from functools import cache
from pathlib import Path

from msgspec import convert

from sunbright.rules.lore import Lore, Prompt
from sunbright.rules.setting import Setting


@cache
def _questions() -> dict[str, tuple[Prompt, ...]]:
    text = (Path(__file__).parent / "settings" / "remembering.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), dict[str, tuple[Prompt, ...]])


def remembering_names() -> tuple[str, ...]:
    """What a setting lists its own under."""
    return tuple(f"recall-{use}" for use in _questions())


def remembering(setting: Setting, use: str) -> tuple[Prompt, ...]:
    lore = setting.lore or Lore()
    return lore.questions.get(f"recall-{use}") or (_questions().get(use, ()) if lore.base_words else ())


def is_an_answer(text: str) -> bool:
    return any(text in prompt.answers for prompts in _questions().values() for prompt in prompts)

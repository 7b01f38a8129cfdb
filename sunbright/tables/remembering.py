"""The questions by which a campaign comes back to its earlier journeys."""

import tomllib
from functools import cache
from pathlib import Path

from msgspec import convert

from sunbright.tables.story_tables import Prompt


@cache
def _questions() -> dict[str, tuple[Prompt, ...]]:
    text = (Path(__file__).parent / "settings" / "remembering.toml").read_text(encoding="utf-8")
    return convert(tomllib.loads(text), dict[str, tuple[Prompt, ...]])


def remembering(use: str) -> tuple[Prompt, ...]:
    return _questions().get(use, ())


def is_an_answer(text: str) -> bool:
    return any(text in prompt.answers for prompts in _questions().values() for prompt in prompts)

"""Which of a setting's tables the suggested words come from."""

from pathlib import Path

import sunbright

SETTING = """
[spend]
any = ["It held."]
[lose]
any = ["It broke."]
"""


def test_a_thing_that_is_used_up_gets_words_of_loss():
    Path("world.toml").write_text(SETTING)
    journey = sunbright.new_journey(seed=1, faces=[6] * 5, items=["rope"], setting="world.toml")
    passages = sunbright.summary(sunbright.autoplay(journey, "spend"))["passages"]
    said = [note["text"] for passage in passages for note in passage["notes"] if note["kind"] == "spend"]
    assert said == ["It held.", "It broke."]

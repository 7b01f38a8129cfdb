"""Remakes docs/images/browser.png: python tools/screenshot.py"""

import os
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

ROOT = Path(__file__).parents[1]
sys.path.insert(0, str(ROOT))

from sunbright import new_journey  # noqa: E402
from sunbright.game.auto import auto_moves  # noqa: E402
from sunbright.rules.state import state_of  # noqa: E402
from sunbright.store.shelf import shelve  # noqa: E402
from tests.browser import chromium, server_process, visit  # noqa: E402

PICTURE = ROOT / "docs" / "images" / "browser.png"
LARGEST = 500_000
SEED = "52"
WORDS = "Hail like thrown gravel, and no way but"


def late_setback():
    """The journey as it waits for words about the last Passage to give trouble."""
    journey = new_journey(seed=SEED, passages=4, traveller="Ines Marrow", date="9th of Thaw")
    waiting = [one for one in auto_moves(journey) if state_of(one).step.name == "setback"]
    return max(waiting, key=lambda one: state_of(one).step.passage)


def main():
    with TemporaryDirectory() as home, server_process(home) as address, chromium() as browser:
        os.environ["SUNBRIGHT_HOME"] = home
        size = {"width": 1360, "height": 780}
        page = browser.new_page(viewport=size, device_scale_factor=1.5, reduced_motion="reduce")
        visit(page, address, shelve(late_setback()).stem)
        page.locator("#prompt textarea").fill(WORDS)
        page.locator("#ink text", has_text=WORDS.split()[0]).first.wait_for()
        page.evaluate("document.fonts.ready")
        shot = Image.open(BytesIO(page.screenshot(caret="initial"))).convert("RGB")
    out = BytesIO()
    shot.quantize(256, Image.Quantize.MEDIANCUT, kmeans=1, dither=Image.Dither.NONE).save(
        out, "PNG", optimize=True
    )
    if out.tell() >= LARGEST:
        sys.exit(f"The picture is {out.tell():,} bytes. Use fewer colours or a smaller scale.")
    PICTURE.parent.mkdir(parents=True, exist_ok=True)
    PICTURE.write_bytes(out.getvalue())
    print(f"{PICTURE.relative_to(ROOT)}: {out.tell():,} bytes")


if __name__ == "__main__":
    main()

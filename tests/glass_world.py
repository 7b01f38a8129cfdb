"""A small world of a player's own, as files."""

from pathlib import Path

from sunbright.scene.fonts import font_file

# A clone, a gradient, a hidden layer and a moved one, on the A4 page that Inkscape starts with.
SHARD = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="210mm" height="297mm" viewBox="0 0 210 297" sodipodi:docname="shard.svg"
 xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
 xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
<sodipodi:namedview pagecolor="#ffffff"/>
<defs><inkscape:path-effect effect="bspline" only_selected="false"/>
<linearGradient id="a"><stop style="stop-color:#000000" offset="0"/></linearGradient>
<linearGradient id="b" xlink:href="#a"/></defs>
<g inkscape:groupmode="layer" transform="translate(10,20)">
<path id="p" style="fill:#ffffff;stroke:#000000;stroke-width:2" d="m 50,150 10,-80 20,40 10,40 z"/>
<path style="fill:url(#b)" d="m 60,70 20,40 10,40 h -12 z"/>
<use xlink:href="#p" transform="matrix(0.5,0,0,0.5,25,75)"/>
</g><g style="display:none"><rect width="200" height="200"/></g></svg>"""
BELFRY = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 22 14"><g stroke="#000" stroke-width=".25">
<rect x="2" y="6" width="18" height="8" fill="#fff"/><path d="M8 6L11 0l3 6z" fill="#36c"/></g></svg>"""

GLASS = """ink = "teal"
include = ["words.toml"]
questions = "questions.toml"
settlements = ["art/belfry.svg"]
landmarks = [{ symbol = "art/belfry.svg", name = "kiln" }, "lighthouse", "alien/crater"]

[lands.glass]
difficulty = [7, 12]
symbols = [{ symbol = "art/shard.svg", size = [8, 12] }]

[lands."salt flats"]
difficulty = [2, 6]
symbols = ["stones", "alien/druse"]

[[errands.errand]]
title = "A Lens for [end]"
errand = "You carry a lens from [start]."
opening = ["Who ground it?", "My enemy."]
closing = ["What does it show?", "Dust."]

[places.belfry]
names = ["Chime", "Knell", "Peal"]

[places.kiln]
names = ["Old Kiln"]
questions = [{ ask = "Who stokes [sight]?", answers = ["A blind boy."] }]
"""
WORDS = """title = ["Shards at [place]"]
[name]
glass = ["The Shivers", "[Hue] Pane"]
salt-flats = ["The Pans"]
[setback]
any = ["Cut again.", "Glare."]
[tables]
Hue = ["Green"]
"""
QUESTIONS = '[[glass]]\nask = "What cuts you?"\nanswers = ["The stair rail."]\n'


def files(top=""):
    named = {"glass.toml": top + GLASS, "words.toml": WORDS, "questions.toml": QUESTIONS}
    return named | {"art/shard.svg": SHARD, "art/belfry.svg": BELFRY}


def glass_world(top=""):
    """Writes it to the folder `world`, with these lines first."""
    Path("world/art").mkdir(parents=True, exist_ok=True)
    for name, text in files(top).items():
        Path("world", name).write_text(text, encoding="utf-8")
    Path("world/wide.ttf").write_bytes(font_file("bold").read_bytes())
    return Path("world/glass.toml")

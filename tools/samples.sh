#!/bin/sh
# Remakes the samples that the README shows. Run it with the environment activated.
set -eu
cd "$(dirname "$0")/.."
sunbright spread --seed 98 --played --traveller "a wandering tinker" --date "3rd of Thaw" -o output/sample-spread.png
sunbright spread --seed 7 --journal --paper a4 -o output/sample-blank.pdf
SUNBRIGHT_HOME=$(mktemp -d)
export SUNBRIGHT_HOME
trap 'rm -r "$SUNBRIGHT_HOME"' EXIT
sunbright play --campaign winter --seed 7 --auto -o "$SUNBRIGHT_HOME/page.md" >/dev/null
for _ in 2 3 4 5 6 7; do sunbright play --campaign winter --auto -o "$SUNBRIGHT_HOME/page.md" >/dev/null; done
sunbright atlas winter --dpi 130 -o output/sample-atlas.png
sunbright zine examples/low-water/low-water.toml --layout pages -o output/sample-zine.pdf
python tools/sample_pictures.py

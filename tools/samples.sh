#!/bin/sh
# Remakes the samples that the README shows.
set -eu
cd "$(dirname "$0")/.."
sunbright spread --seed 378 --played --traveller "a wandering tinker" --date "3rd of Thaw" -o output/sample-spread.png
sunbright spread --seed 378 --journal --paper a4 -o output/sample-blank.pdf
sunbright zine examples/low-water/low-water.toml --layout pages -o output/sample-zine.pdf

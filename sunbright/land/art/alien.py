"""The alien world's art. It borrows the default world's until its own is drawn."""

from sunbright.land.art import wayfarer

ART = wayfarer.ART

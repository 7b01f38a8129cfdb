"""Redraws a symbol to be stamped small."""

from msgspec.structs import replace

from sunbright.scene.marks import Path, Symbol

_reduced: dict[str, Symbol] = {}


def _opened(path: Path, scale: float) -> Path:
    hatching = not path.fill and path.width < 0.17 and len(path.lines) > 3
    lines = path.lines[::2] if hatching and scale < 0.72 else path.lines
    return replace(path, lines=lines, width=round(path.width / scale**0.45, 3))


def reduced(symbol: Symbol, scale: float) -> Symbol:
    """With firmer lines and half its hatching, which would otherwise close up into grey."""
    name = f"{symbol.name}-at-{round(scale * 100)}"
    if name not in _reduced:
        _reduced[name] = Symbol(name, tuple(_opened(path, scale) for path in symbol.paths), symbol.box)
    return _reduced[name]

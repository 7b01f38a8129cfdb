"""The picture that stands for a zine in a store's lists: its cover, lying on an open copy."""

from PIL import Image, ImageFilter

SIZE = (630, 500)  # Pixels, as itch.io asks.
_FINE = 3  # It is made this much larger and reduced, as turning blurs it.


def _laid(table: Image.Image, page: Image.Image, height: float, x: float, y: float, turn: float) -> None:
    """The height and the middle are shares of the table's."""
    scale = height * table.height / page.height
    page = page.convert("RGBA").resize(
        (round(page.width * scale), round(page.height * scale)), Image.Resampling.LANCZOS
    )
    page = page.rotate(turn, Image.Resampling.BICUBIC, expand=True)
    left, top = round(x * table.width - page.width / 2), round(y * table.height - page.height / 2)
    shadow = Image.new("L", table.size)
    shadow.paste(150, (left + 3 * _FINE, top + 5 * _FINE), page)
    table.paste((0, 0, 0), mask=shadow.filter(ImageFilter.GaussianBlur(7 * _FINE)))
    table.paste(page, (left, top), page)


def shop_window(cover: Image.Image, spread: Image.Image | None, colour: str) -> Image.Image:
    """On a ground of the zine's ink, darkened."""
    red, green, blue = (round(0.55 * part + 22) for part in bytes.fromhex(colour[1:]))
    table = Image.new("RGB", (SIZE[0] * _FINE, SIZE[1] * _FINE), (red, green, blue))
    if spread:
        _laid(table, spread, 0.68, 0.585, 0.5, -4)
    _laid(table, cover, 0.86, 0.285 if spread else 0.5, 0.5, 3)
    return table.reduce(_FINE)

"""A printer, a knife and a pair of hands. It knows nothing of how pages are imposed."""

from collections import namedtuple
from io import BytesIO

from pypdf import PdfReader

MM = 25.4 / 72

# Something printed on a side, at x, y in mm from the top left as one looks at that side.
Print = namedtuple("Print", "what x y upright")


def _seen_through(back, width, height, flip):
    """Where a back's prints lie, looking through the sheet from its front."""
    turned_sideways = (flip == "long") == (height > width)
    if turned_sideways:
        return [mark._replace(x=width - mark.x) for mark in back]
    return [mark._replace(y=height - mark.y, upright=not mark.upright) for mark in back]


def folded(sides, width, height, flip):
    """The prints on each page of the finished zine, in reading order. `sides` is front, back, front..."""
    assert len(sides) % 2 == 0
    pile = [(sides[n], _seen_through(sides[n + 1], width, height, flip)) for n in range(0, len(sides), 2)]
    if height > width:
        upper = [[[m for m in side if m.y < height / 2] for side in sheet] for sheet in pile]
        lower = [[[m for m in side if m.y > height / 2] for side in sheet] for sheet in pile]
        pile = upper + lower
    # The top of the pile is the outside, and its right half is the front cover.
    first_half = [[m for m in side if m.x > width / 2] for leaf in pile for side in leaf]
    second_half = [[m for m in side if m.x < width / 2] for leaf in pile[::-1] for side in leaf[::-1]]
    return first_half + second_half


def printed_sides(pdf):
    """Each page's runs of text as prints, and the pages' width and height."""
    reader, sides = PdfReader(BytesIO(pdf)), []
    width, height = (float(side) * MM for side in reader.pages[0].mediabox[2:])
    for page in reader.pages:
        prints = []

        def visit(text, page_matrix, text_matrix, _font, _size, prints=prints):
            a, _, _, d, x, y = page_matrix
            if text.strip():
                x, y = x + a * text_matrix[4], y + d * text_matrix[5]
                prints.append(Print(text.strip(), x * MM, height - y * MM, a > 0))

        page.extract_text(visitor_text=visit)
        sides.append(prints)
    return sides, width, height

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


def _quarters(pile, width, height):
    """Stacked as one reads, each moved to where the sheet's middle was."""
    return [
        [
            [
                m._replace(x=m.x + (width / 4 if left else -width / 4))
                for m in side
                if (m.x < width / 2, m.y < height / 2) == (left, upper)
            ]
            for side in sheet
        ]
        for upper in (True, False)
        for left in (True, False)
        for sheet in pile
    ]


def folded_mini(side, width, height):
    """The prints on each page of a one-cut zine, starting from the panel at the bottom right."""
    # Folded the long way with the print outside, the top row hangs behind, which turns it over. Once the
    # slit is open the panels are one ring: rightwards along the front, and back along the other side.
    ring = [(1, column) for column in range(4)] + [(0, column) for column in reversed(range(4))]
    return [
        [
            m._replace(upright=m.upright == bool(row))
            for m in side
            if (int(m.y / height * 2), int(m.x / width * 4)) == (row, column)
        ]
        for row, column in ring[3:] + ring[:3]
    ]


def folded(sides, width, height, flip, parts=None):
    """The prints on each page of the finished zine, in reading order. `sides` is front, back, front...

    The pile is cut in so many `parts`: by default an upright sheet in two, and any other not at all.
    """
    assert len(sides) % 2 == 0
    pile = [(sides[n], _seen_through(sides[n + 1], width, height, flip)) for n in range(0, len(sides), 2)]
    parts = parts or 1 + (height > width)
    if parts == 4:
        pile = _quarters(pile, width, height)
    elif parts == 2:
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

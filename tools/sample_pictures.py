"""Lays the sample PDFs on a table, for the README. tools/samples.sh runs it."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter
from pypdfium2 import PdfDocument

OUTPUT = Path(__file__).parents[1] / "output"
TABLE, SHADOW, FOLD = "#E4DED2", "#9C9484", "#C8C8C8"
GAP = 36
LEFT_PAGES = (4, 10, 14, 20)  # Text, a map, a picture and the prompt tables.


def page(pdf, number, height):
    drawn = pdf[number - 1].render(2 * height / pdf[number - 1].get_height()).to_pil().convert("RGB")
    return drawn.resize((round(drawn.width * height / drawn.height), height), Image.Resampling.LANCZOS)


def spread(pdf, number, height):
    left, right = page(pdf, number, height), page(pdf, number + 1, height)
    both = Image.new("RGB", (left.width + right.width, height))
    both.paste(left)
    both.paste(right, (left.width, 0))
    ImageDraw.Draw(both).line([(left.width, 0), (left.width, height)], FOLD)
    return both


def lay_out(papers, name):
    """Each paper is a picture and its top left corner."""
    width = max(x + paper.width for paper, x, _ in papers) + GAP
    height = max(y + paper.height for paper, _, y in papers) + GAP
    table = Image.new("RGB", (width, height), TABLE)
    for paper, x, y in papers:
        table.paste(SHADOW, (x + 2, y + 5, x + paper.width + 2, y + paper.height + 5))
    table = table.filter(ImageFilter.GaussianBlur(6))
    for paper, x, y in papers:
        table.paste(paper, (x, y))
    table.quantize(128, kmeans=1, dither=Image.Dither.NONE).save(OUTPUT / name, optimize=True)


def main():
    lay_out([(page(PdfDocument(OUTPUT / "sample-blank.pdf"), 1, 1500), GAP, GAP)], "sample-sheet.png")
    zine, height = PdfDocument(OUTPUT / "sample-zine.pdf"), 440
    cover = page(zine, 1, 2 * height + GAP)
    papers = [(cover, GAP, GAP)]
    for n, number in enumerate(LEFT_PAGES):
        paper, (row, column) = spread(zine, number, height), divmod(n, 2)
        papers.append(
            (paper, cover.width + 2 * GAP + column * (paper.width + GAP), GAP + row * (height + GAP))
        )
    lay_out(papers, "sample-zine.png")


if __name__ == "__main__":
    main()

import re
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from PIL import Image, ImageFilter
from pypdf import PdfReader

import sunbright
from sunbright.export.cmyk import cmyk_of, separated
from sunbright.pages.prose.links import link_to
from sunbright.rules.errors import SunbrightError
from tests.folding import folded, printed_sides
from tests.plates import MM, colours, separations, spaces
from tests.scripts import needs_ghostscript
from tests.zines import bookmarks, run, words, zine

OWN = """
title = "Low Water"
seed = "3"
land = "none"
address = "jo.example.org/low"
[[page]]
words = "# Before\\n\\nSee [the shop](https://example.org/é) or www.example.org/b. Not [this](notes.md)."
[[page]]
image = "flag.png"
fill = true
[[page]]
seed = "52"
passages = 2
"""
COVER, TEXT, PICTURE, MAP = range(4)
PROCESS = ("Cyan", "Magenta", "Yellow")
INSIDE = np.s_[:, : -int(4 * MM)]  # A page's bleed at the spine is a strip of the page that faces it.


@pytest.fixture(autouse=True)
def own_zine(own_shelf):
    """Its cover has a red sky. Its picture is blue, then black, then clear, from the top."""
    flag = Image.new("RGBA", (300, 420))
    flag.paste((20, 60, 200, 255), (0, 0, 300, 140))
    flag.paste((0, 0, 0, 255), (0, 140, 300, 280))
    flag.save("flag.png")
    Path("own.toml").write_text(OWN, encoding="utf-8")


@cache
def made(flags):
    run(f"zine own.toml {flags} -o made.pdf")
    return Path("made.pdf").read_bytes()


def folder(flags):
    run(f"zine own.toml {flags} -o made/")
    return {path.name.removeprefix("low-water-"): path.read_bytes() for path in Path("made").iterdir()}


def masks(pdf):
    """Where each page of an ordinary PDF is black, and where it has colour."""
    return [(page.max(axis=2) == 0, np.ptp(page, axis=2) > 0) for page in colours(pdf)]


def differ(one, other):
    """As a share of the pixels that either has."""
    return (one != other)[INSIDE].sum() / (one | other)[INSIDE].sum()


def has_solid(cover):
    solid = Image.fromarray(cover > 0.87).convert("L").reduce(3)
    return np.asarray(solid.filter(ImageFilter.MinFilter(7))).max() > 225  # 7 mm square.


def test_a_shop_file_keeps_the_rules_of_pdf_x_1a():
    pdf = made("--for shop")
    reader = PdfReader(BytesIO(pdf))
    root, info = reader.trailer["/Root"], reader.metadata
    assert pdf.startswith(b"%PDF-1.3") and "/ID" in reader.trailer
    assert (info["/GTS_PDFXVersion"], info["/GTS_PDFXConformance"]) == ("PDF/X-1:2001", "PDF/X-1a:2001")
    assert (info.title, info["/Trapped"]) == ("Low Water", "/False")
    assert info.creation_date and info.modification_date
    (intent,) = root["/OutputIntents"]
    assert (intent["/S"], intent["/OutputConditionIdentifier"]) == ("/GTS_PDFX", "CGATS TR 001")
    assert set(root) == {"/Type", "/Pages", "/PageMode", "/Outlines", "/OutputIntents"}
    assert spaces(pdf) == {"k", "/DeviceCMYK"}
    for page in reader.pages:
        assert [round(side * 25.4 / 72) for side in (*page.trimbox, *page.bleedbox)] == [
            *(3, 3, 108, 151),
            *(0, 0, 111, 154),
        ]
        assert not page.keys() & {"/Annots", "/Group"}
        for font in page["/Resources"]["/Font"].values():
            assert "/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"]
    assert words(pdf) == words(made("--layout pages"))
    assert pdf == made("--for shop --jobs 1")


@needs_ghostscript
@pytest.mark.parametrize(("ink", "colour"), [("red", "#D63821"), ("teal", "#008080")])
def test_black_is_on_the_black_plate_alone_and_the_ink_on_the_others(ink, colour):
    plates, seen = (
        separations(made(f"--for shop --ink {ink}")),
        masks(made(f"--layout pages --bleed --ink {ink}")),
    )
    for n in (COVER, TEXT, MAP):
        (black, coloured), page = seen[n], plates[n]
        assert set(page) == {*PROCESS, "Black"}
        assert differ(page["Black"] == 1, black) < 0.01 and differ(page["Magenta"] > 0, coloured) < 0.01
        assert not any((page[name] * page["Black"])[INSIDE].any() for name in PROCESS)
        assert [100 * page[name][INSIDE].max() for name in PROCESS] == pytest.approx(
            cmyk_of(colour)[:3], abs=1
        )
    # From the bleed at its head, down the picture.
    blue, black, clear = (
        [plates[PICTURE][name][int(y * MM), -1] for name in (*PROCESS, "Black")] for y in (1, 77, 140)
    )
    assert blue[0] > 0.8 > blue[2] and black == [0, 0, 0, 1] and clear == [0, 0, 0, 0]


@needs_ghostscript
def test_a_spot_colour_has_its_own_plate_and_there_is_no_third():
    pdf = made('--for shop --spot "PANTONE 485 U"')
    plates, seen = separations(pdf), masks(made("--layout pages --bleed"))
    assert not any(page[name].any() for page in plates for name in PROCESS)
    for n in (COVER, TEXT, MAP):
        assert differ(plates[n]["PANTONE 485 U"] == 1, seen[n][1]) < 0.01
    assert 0.5 < plates[PICTURE]["Black"][int(20 * MM), int(50 * MM)] < 0.9
    assert spaces(made("--for shop --spot Rust --ink black")) == {"k", "/DeviceGray"}


def test_any_name_of_a_spot_colour_reaches_the_file_whole():
    page = PdfReader(BytesIO(made('--for shop --spot "Grün (2)/#7"'))).pages[0]
    assert page["/Resources"]["/ColorSpace"]["/Spot"][:3] == ["/Separation", "/Grün (2)/#7", "/DeviceCMYK"]


def test_no_colour_takes_too_much_ink_and_grey_takes_only_black():
    levels = (0, 40, 128, 200, 255)
    every = [(red, green, blue) for red in levels for green in levels for blue in levels]
    picture = np.asarray(separated(Image.fromarray(np.array([every], np.uint8))))[0] / 2.55
    for rgb, pixel in zip(every, picture, strict=True):
        for shares in (cmyk_of(f"#{bytes(rgb).hex()}"), pixel):
            assert sum(shares) <= 242
            assert (sum(shares[:3]) == 0) == (len(set(rgb)) == 1)


@needs_ghostscript
def test_riso_plates_are_grey_in_register_and_tinted_and_add_up_to_the_proof():
    files = folder("--for riso --layout pages")
    assert set(files) == {"black.pdf", "red.pdf", "proof.pdf"}
    assert spaces(files["black.pdf"]) == spaces(files["red.pdf"]) == {"g", "/DeviceGray"}
    black, red = ([1 - page[..., 0] for page in colours(files[name])] for name in ("black.pdf", "red.pdf"))
    proof, seen = colours(files["proof.pdf"]), masks(made("--layout pages"))
    assert has_solid(seen[COVER][1]) and has_solid(seen[PICTURE][0])
    assert not any(has_solid(page) for page in black + red)
    assert red[COVER][int(12 * MM), int(12 * MM)] == pytest.approx(0.85, abs=0.01)
    assert red[TEXT].max() == black[TEXT].max() == 1
    assert not red[PICTURE].any() and black[PICTURE].max() == pytest.approx(0.85, abs=0.01)
    for n in (COVER, TEXT, MAP):
        assert differ(black[n] > 0, seen[n][0]) < 0.01
        # Ghostscript hints a letter by the others in its font, and this file has fewer.
        assert differ((red[n] > 0) & (black[n] == 0), seen[n][1]) < 0.06
    for n, page in enumerate(proof):
        printed = (1 - black[n][..., None]) * (1 - red[n][..., None] * (1 - np.array([214, 56, 33]) / 255))
        assert np.abs(printed - page).mean() < 0.003


def test_riso_has_a_file_for_each_ink_and_each_side():
    Path("teal.toml").write_text('ink = "teal"')
    Path("own.toml").write_text(f'{OWN}[[page]]\nseed = "7"\nsetting = "teal.toml"', encoding="utf-8")
    sides = {f"{ink}-{side}.pdf" for ink in ("black", "red", "teal") for side in ("fronts", "backs")}
    assert set(folder("--for riso --no-duplex")) == {*sides, "proof.pdf"}


def _tagged(pdf):
    """Each element's kind, page and words, in the order of the tags."""
    reader, said = PdfReader(BytesIO(pdf)), {}
    for n, page in enumerate(reader.pages):
        key = [None]

        def enter(operator, operands, *_, n=n, key=key):
            if operator == b"BDC" and "/MCID" in operands[1]:
                key[0] = (n, operands[1]["/MCID"])
                said[key[0]] = ""

        def read(text, *_, key=key):
            said[key[0]] = said.get(key[0], "") + text

        page.extract_text(visitor_operand_before=enter, visitor_text=read)
    tagged = []
    for element in reader.trailer["/Root"]["/StructTreeRoot"]["/K"]["/K"]:
        n = reader.get_page_number(element["/Pg"])
        text = " ".join(said.pop((n, run)) for run in element["/K"] if isinstance(run, int))
        tagged.append((element["/S"], n, element.get("/Alt") or " ".join(text.split())))
    assert not "".join(said.values()).strip()
    return tagged


def test_the_screen_has_the_cover_then_whole_spreads_with_links_and_an_order():
    pdf = made("--for screen")
    reader = PdfReader(BytesIO(pdf))
    assert [round(page.mediabox.width * 25.4 / 72) for page in reader.pages] == [105, *[210] * 4, 105]
    assert reader.page_labels == ["1", "2-3", "4-5", "6-7", "8-9", "10"]
    title = sunbright.summary(sunbright.new_journey(seed="52", passages=2))["title"]
    assert bookmarks(pdf)[:4] == [("Cover", 1), ("Contents", 2), ("Before", 3), (title, 4)]
    links = {
        (
            n,
            link["/Contents"],
            link["/A"]["/URI"] if "/A" in link else reader.get_page_number(link["/Dest"][0].get_object()),
        )
        for n, page in enumerate(reader.pages)
        for link in (one.get_object() for one in page.get("/Annots", ()))
    }
    assert links >= {
        (1, "Before", 2),
        (1, title, 3),
        (3, "Contents", 1),
        (2, "www.example.org/b", "https://www.example.org/b"),
        (5, "jo.example.org/low", "https://jo.example.org/low"),
    }
    assert [to for n, _, to in sorted(links, key=str) if n == 2] == [
        "https://example.org/%C3%A9",
        "https://www.example.org/b",
    ]
    shown = pypdfium2.PdfDocument(pdf)[1].get_textpage()
    under = [shown.get_text_bounded(*map(float, link["/Rect"])) for link in reader.pages[1]["/Annots"]]
    assert under[:4] == ["Before", "4", title, "6"]
    on_map = [(kind, text) for kind, n, text in _tagged(pdf) if n == 3]
    assert on_map[:2] == [("/H1", title), ("/Figure", f"The map of {title}")]


@pytest.mark.parametrize(
    "address", ["javascript:alert(1)", "file:///etc/hosts", "#3", "12 Mill Lane", "a.md"]
)
def test_only_web_and_mail_addresses_are_links(address):
    assert (link_to(address), link_to("jo@example.org")) == ("", "mailto:jo@example.org")


def test_the_store_gets_its_cover_picture_the_cover_and_spreads():
    images = {name: Image.open(BytesIO(data)) for name, data in folder("--for store --dpi 127").items()}
    sizes = {name: pytest.approx(image.size, abs=1) for name, image in images.items()}
    assert images["cover-630x500.png"].size == (630, 500)
    spreads = {f"spread-{n}.png": (1050, 740) for n in (1, 2, 3)}
    assert sizes == {"cover-630x500.png": (630, 500), "front-cover.png": (525, 740), **spreads}
    assert images["cover-630x500.png"].getpixel((100, 90)) == images["front-cover.png"].getpixel((60, 60))


@pytest.mark.parametrize(("key", "trim"), [('size = "a5"', (148.5, 210)), ('layout = "mini"', (74, 105))])
def test_other_sizes_keep_their_page_for_every_destination(key, trim):
    Path("sized.toml").write_text(f'{key}\nland = "none"\n[[page]]\nseed = "52"\npassages = 2')
    for page in PdfReader(BytesIO(zine("sized.toml --for shop"))).pages:
        assert [side * 25.4 / 72 for side in (page.trimbox.width, page.trimbox.height)] == pytest.approx(trim)
    title = sunbright.summary(sunbright.new_journey(seed="52", passages=2))["title"]
    tagged = _tagged(zine("sized.toml --for screen"))
    assert [text for kind, n, text in tagged if (kind, n) == ("/H1", 2)] == [title]


def test_without_a_name_no_earlier_folder_is_written_over():
    Path("own.toml").write_text(f'for = "store"\ndpi = 30\n{OWN}', encoding="utf-8")
    first, second = (Path(run("zine own.toml").splitlines()[0]).parent for _ in range(2))
    assert (first, second) == (Path("output/low-water-store"), Path("output/low-water-store-2"))


def test_reversed_backs_suit_a_pile_that_is_fed_from_its_last_sheet():
    flags = "--seed 52 --count 7 --passages 1"
    said = run(f"zine {flags} --land none --reverse-backs -o z.pdf")
    (fronts, *size), (backs, *_) = (
        printed_sides(Path(f"z-{side}.pdf").read_bytes()) for side in ("fronts", "backs")
    )
    sides = [side for sheet in zip(fronts, backs[::-1], strict=True) for side in sheet]
    assert folded(sides, *size, "long")[:15] == folded(*printed_sides(zine(flags)), "long")[:15]
    assert len(backs) == 2 and "the last goes in first" in said


@pytest.mark.parametrize(
    ("command", "name", "width"),
    [
        ("spread --seed 1 --land none -o a.png", "a.png", 420),
        ("zine --count 1 --land none --format png -o a/", "a/01-*.png", 420),
        ("zine --count 1 --land none -o a.png", "a.png", 420 + 20),
        ("play a --auto --seed 1 --land none -o a.png", "a.png", 420),
    ],
)
def test_dpi_sets_the_size_of_a_png(command, name, width):
    run(f"{command} --dpi 51")
    image = Image.open(next(Path().glob(name)))
    assert (image.width, *image.info["dpi"]) == pytest.approx((width + 2, 51, 51), abs=1)


def test_a_coarse_png_is_no_darker_than_a_fine_one():
    for dpi in (50, 300):
        run(f"spread --seed 1 --dpi {dpi} -o {dpi}.png")
    coarse, fine = (255 - np.asarray(Image.open(f"{dpi}.png")).mean() for dpi in (50, 300))
    assert coarse == pytest.approx(fine, rel=0.1)


def test_python_takes_dpi():
    journey = sunbright.new_journey(seed="1")
    sunbright.render(journey, "a.png", land="none", dpi=127)
    assert Image.open("a.png").size == pytest.approx((1050, 740), abs=1)
    with pytest.warns(UserWarning, match="dpi does nothing"):
        sunbright.render(journey, "a.svg", land="none", dpi=127)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--spot Rust", "Only --for shop"),
        ("--for shop --spot all", "cannot be called 'all'"),
        ("--for shop --layout booklet", "Leave out --layout"),
        ("--for screen --bleed 3 --paper a4", "Leave out --paper and --bleed"),
        ("--for riso -o a.pdf", "fills a folder"),
        ("--for shop -o a/", "makes one PDF"),
        ("--for riso --format svg -o a/", "Leave out --format"),
        ("--dpi 100", "Only a PNG"),
        ("--dpi 0 -o a.png", "20 to 1200 dpi, not 0"),
        ("--dpi 1200 -o a.png", "too large"),
        ("--layout pages --reverse-backs", "Leave out --reverse-backs"),
    ],
)
def test_what_would_do_nothing_or_cannot_be_done_is_refused(flags, said):
    before = set(Path().iterdir())
    with pytest.raises(SunbrightError, match=re.escape(said)):
        run(f"zine --count 1 --land none {flags}")
    assert set(Path().iterdir()) == before

"""The manual's length, links and flags."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from sunbright.cli.main import cli
from tests.docs.manual import FOR_PLAYERS, MANUAL, PAGES, ROOT, anchors_in, code_in, links_in, name_of

FLAG = r"(?<![\w-])--[a-z][a-z-]*"


def every_flag():
    commands = [cli, *(cli.get_command(None, name) for name in cli.list_commands(None))]
    options = [one for command in commands for one in command.params]
    flags = {flag for one in options for flag in (*one.opts, *one.secondary_opts)}
    return {"--help", *(flag for flag in flags if flag.startswith("--"))}


def flags_in(page):
    ours = [code.text for code in code_in(page) if not code.text.startswith(("python3 ", "py "))]
    return {flag for text in ours for flag in re.findall(FLAG, text)}


def test_the_players_manual_is_under_14000_words():
    assert 0 < sum(len(page.read_text(encoding="utf-8").split()) for page in MANUAL) < 14_000


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_somewhere(page):
    for link in links_in(page):
        parts = urlsplit(link)
        if not parts.scheme:
            target = page.parent / unquote(parts.path) if parts.path else page
            assert target.exists(), link
            assert not parts.fragment or parts.fragment in anchors_in(target), link


def test_the_readme_leads_to_every_page():
    readme = ROOT / "README.md"
    assert set(PAGES) - {ROOT / urlsplit(link).path for link in links_in(readme)} == {readme}


def test_the_manual_names_every_flag_and_no_other():
    assert {flag for page in FOR_PLAYERS for flag in flags_in(page)} == every_flag()


def test_the_readmes_lines_can_be_pasted():
    """To cmd.exe and a Mac's zsh a # begins no comment, and PowerShell 5 has no &&."""
    blocks = [code for code in code_in(ROOT / "README.md") if code.language != "inline"]
    assert not [code for code in blocks if "#" in code.text]
    windows = "".join(code.text for code in blocks if code.language == "bat")
    assert windows and not re.search(r"[&;'/]|activate", windows, re.I)

"""Where an address leads, for a link or a QR code."""

import re
from urllib.parse import quote

# In running text. What ends a sentence is no part of it.
ADDRESS = re.compile(r"""((?:https?://|\bwww\.)[^\s<>]*[^\s<>.,;:!?)\]'"’”])""")


def with_scheme(address: str) -> str:
    if re.fullmatch(r"[^\s@:/]+@[\w.-]+\.\w+", address):
        return f"mailto:{address}"
    return f"https://{address}" if re.fullmatch(r"[\w-]+(\.[\w-]+)+(/\S*)?", address) else address


def link_to(address: str) -> str:
    """Nothing, unless it is a web or mail address. PDF takes one only in ASCII."""
    whole = with_scheme(address)
    known = re.fullmatch(r"(?i)(https?://|mailto:)\S+", whole) and not re.fullmatch(r"(?i)[^/]+\.md", address)
    return quote(whole, safe="%/:?#[]@!$&'()*+,;=") if known else ""

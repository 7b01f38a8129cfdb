"""The journey attached to a PDF: all that is needed to play on, and no word that was taken back."""

from msgspec.structs import replace

from sunbright.rules import facts
from sunbright.rules.errors import SunbrightError
from sunbright.rules.journey import AnyFact, Entry, Journey
from sunbright.rules.state import State, state_of
from sunbright.scene.lock import PRESS_LOCK

ATTACHMENT = "journey.json"


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip().startswith(b"%PDF-")


def attached_save(pdf: bytes, source_name: str) -> bytes:
    import pypdfium2

    with PRESS_LOCK:
        try:
            with pypdfium2.PdfDocument(pdf) as document:
                for n in range(document.count_attachments()):
                    attachment = document.get_attachment(n)
                    if attachment.get_name() == ATTACHMENT:
                        return bytes(attachment.get_data())
        except pypdfium2.PdfiumError:
            raise SunbrightError(
                f"{source_name} is a damaged or locked PDF. Open another copy, or the journey's save."
            ) from None
    raise SunbrightError(
        f"{source_name} has no journey inside.",
        "Only a PDF made by play or render carries one."
        " To play a printed map, give sunbright play the --seed or the --map code from its foot.",
        field="pdf",
    )


def present_words(journey: Journey) -> Journey:
    """The same journey, entry for entry, as if each word had been written as it now stands."""
    now, setup = state_of(journey), journey.setup
    first = {key: getattr(setup, key) and now.headings[key] for key in ("title", "traveller", "date")}
    names = tuple(name if name in now.own_names else "" for name in setup.names)
    then, unpacked = state_of(Journey(setup)), _unpacked(journey, now)
    log = []
    for entry in journey.log:
        kept = []
        for fact in entry.facts:
            if not isinstance(fact, facts.Edited):
                kept.append(_as_now(fact, len(then.notes), now, unpacked))
            then.record(fact)
        log.append(replace(entry, facts=tuple(kept), told=_retold(entry, then, now)))
    return Journey(replace(setup, names=names, **first), tuple(log))


def _as_now(fact: AnyFact, notes_before: int, now: State, unpacked: set[str]) -> AnyFact:
    match fact:
        case facts.Noted(passage):  # A later start from the other end will turn its Passage round again.
            return replace(now.notes[notes_before], passage=passage)
        case facts.Headed(heading):
            return replace(fact, text=now.headings[heading])
        case facts.Named(_, text) if text not in now.own_names:
            return replace(fact, text="")
        case facts.PlaceNamed(_, text) if all(place.name != text for place in now.places):
            return replace(fact, text="")
        case facts.Packed(pack):
            return replace(fact, pack=tuple(item for item in pack if item.name not in unpacked))
    return fact


def _unpacked(journey: Journey, now: State) -> set[str]:
    """Things that were typed into the pack, and taken out again before setting out."""
    typed: set[str] = set()
    pack = journey.setup.pack
    for entry in journey.log:
        for fact in entry.facts:
            if isinstance(fact, facts.Packed):
                if entry.choice == "add-item":
                    typed |= {item.name for item in fact.pack[len(pack) :]}
                pack = fact.pack
    return typed - {item.name for item in now.start_pack}


def _retold(entry: Entry, then: State, now: State) -> tuple[str, ...]:
    """A sentence of the game's may end in a Passage's name."""
    told = entry.told
    for n, name in enumerate(then.own_names if then.route == now.route else ()):
        if name and name != now.own_names[n]:
            ending = f" {name}."
            told = tuple(
                f"{one.removesuffix(ending)} {now.name(n)}." if one.endswith(ending) else one for one in told
            )
    return told


def leads_to(earlier: Journey, later: Journey) -> bool:
    """Whether `later` is that journey, at the same point or further on. `earlier` may be a PDF's copy."""
    if later.setup.route != earlier.setup.route:
        return False
    so_far = Journey(later.setup, later.log[: len(earlier.log)])
    return Journey(earlier.setup, earlier.log) in (so_far, present_words(so_far))

"""A sync tool may put an older save back while its journey is open. What was written since is kept."""

from functools import reduce
from pathlib import Path

from msgspec.structs import replace

from sunbright.rules import engine
from sunbright.rules.drafts import drafts_of, is_reworking
from sunbright.rules.journey import Draft, Journey
from sunbright.store.journey_file import read_journey, update_journey

NOTICE = "An older copy of this journey was put back over its save. What you wrote since has been kept."


def _words_after(journey: Journey, start: int) -> list[Draft]:
    """Those of its entries from `start` on, undone ones included."""
    entries = (*journey.log, *reversed(journey.undone))
    return [
        draft
        for n in range(start, len(entries))
        for draft in drafts_of(Journey(journey.setup, entries[:n]), entries[n])
    ]


def _mended(saved: Journey, seen: Journey) -> Journey:
    """`saved`, unless it lacks something of `seen` that no undo or rewording would have taken away."""
    if saved == seen or saved.setup != seen.setup:
        return saved
    pairs = enumerate(zip(saved.log, seen.log, strict=False))
    fork = next((n for n, (one, other) in pairs if one != other), min(len(saved.log), len(seen.log)))
    theirs = [*_words_after(saved, fork), *saved.drafts]
    written = _words_after(replace(seen, undone=()), fork)
    lost = [mine for mine in written if not any(mine.text in one.text for one in theirs)]
    # An undo elsewhere shortens the log too, but leaves the entries to be redone.
    if fork == len(saved.log) < len(seen.log) and (lost or not saved.undone):
        known = {draft.text for draft in (*written, *seen.drafts)}
        return reduce(engine.with_draft, [draft for draft in theirs if draft.text not in known], seen)
    # The two have gone different ways, so these words wait, as undone ones do.
    fresh = [draft.text for draft in theirs if draft not in seen.drafts]
    lost += [
        mine
        for mine in seen.drafts
        if mine not in saved.drafts and not any(is_reworking(mine.text, text) for text in fresh)
    ]
    return reduce(engine.with_draft, lost, saved)


def keep_seen(path: Path, seen: Journey) -> bool:
    """Give the save back whatever it has lost of the journey as last `seen`. False if it has lost nothing."""
    saved = read_journey(path)
    if _mended(saved, seen) == saved:
        return False
    update_journey(path, lambda saved: _mended(saved, seen))
    return True

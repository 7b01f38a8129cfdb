"""Finds the save that a PDF carries."""

from sunbright.rules.errors import SunbrightError
from sunbright.scene.lock import PRESS_LOCK

ATTACHMENT = "journey.json"


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip().startswith(b"%PDF-")


def carried_save(pdf: bytes, source_name: str) -> bytes:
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
        " To play a printed map, give sunbright play the seed from its foot, with --seed.",
        field="pdf",
    )

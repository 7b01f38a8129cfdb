"""ReportLab and PDFium both corrupt their work when two threads use them at once."""

import threading

PRESS_LOCK = threading.RLock()

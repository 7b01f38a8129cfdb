"""Which port the server takes."""

from sunbright.store.shelf import shelf_folder
from sunbright.web.app import create_app
from sunbright.web.server import serving


def test_a_restart_takes_the_last_port_unless_it_is_in_use():
    with serving(create_app(), None) as first:
        pass
    with serving(create_app(), None) as again, serving(create_app(), None) as beside:
        assert first == again != beside


def test_a_damaged_record_of_the_port_is_ignored():
    shelf_folder().mkdir()
    (shelf_folder() / ".port").write_text("99999999")
    with serving(create_app(), None) as address:
        assert address.startswith("http://127.0.0.1:")

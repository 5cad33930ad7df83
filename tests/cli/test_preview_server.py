"""What `gta serve --data` hands to the page."""

from http.client import HTTPConnection
from io import BytesIO
from zipfile import ZipFile

import pytest

from gta.cli.preview import MOD, PreviewServer
from gta.cli.site import in_background
from tests.support.installer import write_folder


@pytest.fixture
def mod(tmp_path):
    return write_folder(tmp_path / "mod", {"english.json": b"{}", "notes.txt": b"a", ".git/style009.json": b"{}"})


@pytest.fixture
def get(tmp_path, mod):
    server = PreviewServer(write_folder(tmp_path / "site", {"index.html": b"page"}), 0, mod)

    def ask(path=MOD, **headers):
        connection = HTTPConnection("127.0.0.1", server.server_port)
        connection.request("GET", path, headers={name.replace("_", "-"): value for name, value in headers.items()})
        with connection.getresponse() as answer:
            return answer.status, answer.getheader("ETag"), answer.read()

    with in_background(server):
        yield ask


def test_only_the_mod_s_own_files_are_served_and_only_to_this_machine_s_names(get, mod, tmp_path):
    (tmp_path / "private.json").write_text("{}")
    (mod / "french.json").symlink_to(tmp_path / "private.json")
    assert ZipFile(BytesIO(get()[2])).namelist() == ["/mod/english.json"]
    assert get("/_mod/")[2] == b"page"
    assert get("/_mod/notes.txt")[0] == get("/_mod/../mod/notes.txt")[0] == 404
    assert get(Host="another.test")[0] == 403


def test_each_change_is_sent_once_and_so_is_a_folder_that_holds_no_mod(get, mod):
    first = get()[1]
    assert get(If_None_Match=first)[0] == 304
    (mod / "english.json").write_text('{"a": "b"}')
    assert get(If_None_Match=first)[0] == 200
    (mod / "english.json").unlink()
    status, tag, cause = get(If_None_Match=first)
    assert (status, cause[:22]) == (422, b"mod: this is not GTA (")
    assert get(If_None_Match=tag)[0] == 304

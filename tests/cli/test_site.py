import json
import re
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from gta import VERSION
from gta.cli.site import built_site, serving
from tests.cli.running import gta


def test_site_writes_the_page_and_its_notices_and_may_be_written_again(tmp_path):
    for _ in range(2):
        assert gta("site", tmp_path / "out").error is None
    assert "Content-Security-Policy" in (tmp_path / "out/index.html").read_text()
    messages = (tmp_path / "out/licences.txt").read_text()
    for words in ["Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers", "Jake Archibald"]:
        assert words in messages
    assert {"@trystero-p2p/core", "mqtt", "uqr"} <= set(messages.splitlines())


def test_site_keeps_the_hosts_network_settings_and_renews_the_rest(tmp_path):
    assert gta("site", tmp_path).error is None
    edited = b'\xef\xbb\xbf{\r\n"relays": ["ws://127.0.0.1:1"]\r\n}'
    (tmp_path / "network.json").write_bytes(edited)
    for _ in range(2):
        (tmp_path / "index.html").unlink()
        assert gta("site", tmp_path).error is None
        assert (tmp_path / "network.json").read_bytes() == edited
        assert (tmp_path / "index.html").exists()


def test_tests_and_benchmarks_are_never_served_the_public_services(tmp_path):
    assert gta("site", tmp_path / "games").error is None
    assert json.loads((tmp_path / "games/network.json").read_bytes())["relays"]
    with serving(tmp_path) as url:
        for path in ["games/network.json", "games/network.json?fresh", "games/network%2Ejson"]:
            assert json.load(build_opener(ProxyHandler({})).open(url + path)) == {}


def test_site_overwrites_nothing_that_is_not_ours(tmp_path):
    (tmp_path / "index.html").write_text("my home page")
    assert "holds other files" in gta("site", tmp_path).error
    assert [path.read_text() for path in tmp_path.iterdir()] == ["my home page"]


def test_site_says_when_it_is_not_built(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    assert "make setup" in gta("site", tmp_path / "out").error


def test_the_site_is_found_where_pip_installs_it_for_one_user(tmp_path, monkeypatch):
    (site := tmp_path / ".local/share/gta/site").mkdir(parents=True)
    (site / "sw.js").write_text("mine")
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "usr"))
    monkeypatch.setattr(
        "gta.host.site.__file__", str(tmp_path / ".local/lib/python/site-packages/gta/host/site.py")
    )
    assert built_site() == site


def test_the_command_names_its_version():
    assert gta("--version").output == f"gta {VERSION}\n"


def test_serve_prints_its_loopback_address_and_serves_the_page():
    command = [Path(sys.executable).with_name("gta"), "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            assert b"<canvas" in build_opener(ProxyHandler({})).open(url).read()
        finally:
            server.terminate()


def test_serve_names_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert gta("serve", "--port", port).error.startswith(f"gta: port {port}: ")

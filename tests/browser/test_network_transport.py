"""web/net alone, in the lab's page, with a real relay and coturn."""

import json
import re
import socket

import pytest

from gta.cli.site import LOOPBACK, built_site
from tests.browser.test_offline import wait_until_kept
from tests.cli.running import gta
from tests.support.network import guarded_network, routes
from tests.support.network_servers import Mosquitto, SecureMosquitto

CODE = "7KQ2-M9XD-4TBW"
LARGEST = 16 << 10
CONNECT = """async ([code, hosting]) => {
    const net = await lab.net();
    window.seen = { peers: [], joins: 0, packets: [], trouble: null };
    const events = {
        joined: (peer) => { seen.peers.push(peer); seen.joins++; link.send(peer, true, new Uint8Array([255])); },
        left: (peer) => seen.peers.splice(seen.peers.indexOf(peer), 1),
        received: (peer, data) => seen.packets.push([data[0], data.length]),
        trouble: (problem) => (seen.trouble = problem ? `${problem.cause} ${problem.advice}` : null),
    };
    window.link = net.connect(code, await net.readServices(), events, hosting);
}"""
SEND = """([reliable, count, size]) => {
    for (let n = 0; n < count; n++) link.send(seen.peers[0], reliable, new Uint8Array(size).fill(n));
}"""
# A greeting, which each end sends the moment that it is told of the other.
HELLO = [255, 1]
KEEP_CHANNELS = """
window.channels = [];
const create = RTCPeerConnection.prototype.createDataChannel;
RTCPeerConnection.prototype.createDataChannel = function (...given) {
    const channel = create.apply(this, given);
    if (channel.negotiated) channels.push(channel);
    this.addEventListener("iceconnectionstatechange", () => {
        channel.lapsed ||= ["disconnected", "failed"].includes(this.iceConnectionState);
    });
    return channel;
};
"""


def connect(tab, code=CODE, hosting=False):
    tab.page.evaluate(CONNECT, [code, hosting])
    return tab


def enter(network, code=CODE, hosting=False, script=""):
    tab = network.tab()
    tab.page.add_init_script(KEEP_CHANNELS + script)
    return connect(tab.open_lab(), code, hosting)


def seen(tab, what):
    return tab.page.evaluate("(what) => seen[what]", what)


def meet(*tabs):
    for tab in tabs:
        tab.until(lambda tab=tab: len(seen(tab, "peers")) == len(tabs) - 1 and HELLO in seen(tab, "packets"))
    return tabs


def is_told_of_the_leaving(tab):
    """A peer who went silent would be missed too, once the connection had lapsed."""
    tab.until(lambda: not seen(tab, "peers"))
    assert not tab.page.evaluate("channels.at(-1).lapsed")


def trouble(tab):
    return tab.until(lambda: seen(tab, "trouble"))


def call(tab, name, *given):
    return tab.page.evaluate("async ([name, given]) => (await lab.net())[name](...given)", [name, given])


@pytest.fixture
def pair(network):
    return meet(enter(network, hosting=True), enter(network))


def test_two_peers_exchange_packets_on_both_channels_and_part(pair):
    host, guest = pair
    host.page.evaluate(SEND, [True, 100, LARGEST])
    guest.until(lambda: len(seen(guest, "packets")) == 101)
    assert seen(guest, "packets") == [HELLO] + [[n, LARGEST] for n in range(100)]
    guest.page.evaluate(SEND, [False, 5, 20])
    host.until(lambda: [4, 20] in seen(host, "packets"))
    kinds = "channels.map((it) => [it.ordered, it.maxRetransmits])"
    assert host.page.evaluate(kinds) == [[True, None], [False, 0]]

    guest.page.evaluate(f"({SEND})([true, 1, 9]); link.close()")
    is_told_of_the_leaving(host)
    assert seen(host, "packets")[-1] == [0, 9]
    guest.until(lambda: guest.page.evaluate("sockets.every((it) => it.readyState === it.CLOSED)"))
    assert routes(guest) == routes(host) == []


def test_codes_are_read_as_people_type_them_and_settings_as_hosts_save_them(network):
    tab = network.tab().open_lab()
    codes = {call(tab, "newCode") for _ in range(20)}
    assert len(codes) == 20
    assert all(call(tab, "readCode", call(tab, "linkTo", code)) == code for code in codes)
    assert call(tab, "linkTo", CODE) == f"{network.url}lab.html#join={CODE}"
    for typed in [
        "7kq2m9xd4tbw",
        " 7KQ2 M9XD 4tbw\n",
        "7KQ2\u2013M9XD\u20134TBW",
        f"Come: x.org/#join={CODE} now!",
    ]:
        assert call(tab, "readCode", typed) == CODE
    assert call(tab, "readCode", "oOiI-lL01-AAAA") == "0011-1101-AAAA"
    for typed in ["", CODE[:-1], CODE + "A", CODE.replace("K", "U"), network.url]:
        assert call(tab, "readCode", typed) is None

    clean = call(tab, "readServices")
    assert clean["relays"] == [network.relay.url]
    saved = json.dumps(network.settings, indent=2).replace("\n", "\r\n").encode("utf-8-sig")
    network.settings = lambda: saved
    assert call(tab, "readServices") == clean

    relays = {"relays": [network.relay.url]}
    for settings, words in [
        (lambda: b'{"relays": [],}', "network.json is wrong: .*JSON"),
        ([], "must be an object"),
        ({}, "names no relay"),
        ({"relay": []}, '"relay" is not one of relays, stun'),
        ({"relays": network.relay.url}, '"relays" must be a list'),
        ({"relays": [network.url]}, 'entry 1 of "relays" must be .* wss://'),
        (relays | {"stun": [network.coturn.stun, f"stun:{LOOPBACK}:99999"]}, 'entry 2 of "stun"'),
        (relays | {"turn": [{"url": network.coturn.turn["url"]}]}, '"turn" must be .*"password"'),
        (relays | {"turnOnly": True}, "needs a server"),
    ]:
        network.settings = settings
        assert re.search(words, trouble(connect(tab)))
    assert tab.page.evaluate("sockets.length + connections.length") == 0


def test_the_notice_would_name_the_public_services_that_the_site_ships(network):
    """The file is only read: the page is never served it."""
    shipped = json.loads((built_site() / "network.json").read_bytes())
    assert all(relay.startswith("wss://") for relay in shipped["relays"])
    assert call(network.tab().open_lab(), "hostsOf", shipped) == {
        "relays": ["broker.emqx.io", "broker.hivemq.com", "test.mosquitto.org"],
        "stun": ["stun.cloudflare.com", "stun.l.google.com"],
        "turn": [],
    }


@pytest.mark.parametrize(
    ("scheme", "attempt"),
    [
        ("ws://", "new WebSocket(address)"),
        pytest.param("http://", "fetch(address).catch(() => {})", marks=pytest.mark.long),
        pytest.param("stun:", "new RTCPeerConnection({ iceServers: [{ urls: address }] })", marks=pytest.mark.long),
    ],
)
def test_the_guard_stops_and_reports_any_other_server(webrtc_browser, relay, coturn, scheme, attempt):
    with socket.create_server((LOOPBACK, 0)) as other:
        other.setblocking(False)
        address = f"{scheme}{LOOPBACK}:{other.getsockname()[1]}"

        def stray():
            with guarded_network(webrtc_browser, relay, coturn) as network:
                tab = network.tab().open_lab()
                tab.page.evaluate(f"(address) => {{ try {{ {attempt} }} catch {{}} }}", address)
                tab.until(lambda: network.strays)

        with pytest.raises(AssertionError, match=f"tried to contact .*{address}"):
            stray()
        with pytest.raises(BlockingIOError):
            other.accept()


@pytest.mark.long
def test_four_peers_all_meet_and_another_room_stays_apart(network):
    other = enter(network, "7KQ2-M9XD-4TBX")
    host = enter(network, hosting=True)
    meet(host, *(enter(network) for _ in range(3)))
    assert "Nobody is in this room" in trouble(other)
    assert seen(other, "joins") == 0
    meet(other, enter(network, "7KQ2-M9XD-4TBX"))
    assert seen(other, "trouble") is seen(host, "trouble") is None


@pytest.mark.long
def test_with_no_stun_named_none_is_used_and_the_relay_learns_nothing(network):
    del network.settings["stun"]
    host, frames = network.tab(), []
    host.page.on("websocket", lambda socket: socket.on("framesent", frames.append))
    meet(connect(host.open_lab()), enter(network))
    assert host.page.evaluate("connections.map((it) => it.getConfiguration().iceServers)") == [[]]
    sent = b"".join(frames)
    assert len(sent) > 1000
    for secret in [CODE, "peerId", "candidate", LOOPBACK, seen(host, "peers")[0]]:
        assert secret.encode() not in sent


@pytest.mark.long
def test_a_peer_is_found_again_after_a_reload_a_cut_and_leaving(pair):
    host, guest = pair
    guest.page.reload()
    is_told_of_the_leaving(host)
    meet(host, connect(guest))

    guest.page.evaluate("connections.forEach((it) => it.close())")
    host.until(lambda: seen(host, "joins") == 3)
    meet(host, guest)

    guest.page.evaluate("link.close()")
    meet(connect(guest), host)
    guest.page.close()
    is_told_of_the_leaving(host)


@pytest.mark.long
def test_a_player_who_chooses_to_stay_on_the_page_stays_in_the_room(pair):
    host, guest = pair
    guest.page.evaluate("dispatchEvent(new Event('beforeunload'))")
    # Timers fire in order, so this one follows that of a link which is being closed.
    guest.page.evaluate("new Promise((resolve) => setTimeout(resolve, 300))")
    guest.page.evaluate(SEND, [True, 1, 7])
    host.until(lambda: [0, 7] in seen(host, "packets"))
    assert seen(host, "joins") == 1


@pytest.mark.long
def test_a_relay_that_is_down_is_named_and_used_once_it_is_back(webrtc_browser, coturn, tmp_path):
    with Mosquitto(tmp_path) as relay, guarded_network(webrtc_browser, relay, coturn) as network:
        host = enter(network, hosting=True)
        host.until(lambda: "New client connected" in relay.log.read_text())
        relay.stop()
        guest = enter(network)
        assert f"No relay can be reached ({LOOPBACK})" in trouble(guest)
        assert trouble(host) == trouble(guest)
        relay.start()
        meet(host, guest)
        assert seen(host, "trouble") is seen(guest, "trouble") is None

        relay.stop()
        host.page.evaluate(SEND, [True, 1, 7])
        guest.until(lambda: [0, 7] in seen(guest, "packets"))


@pytest.mark.long
def test_one_relay_that_works_is_enough_over_tls_too(network, tmp_path):
    stopped = Mosquitto(tmp_path).url
    with SecureMosquitto(tmp_path) as secure:
        network.settings["relays"] = [stopped, secure.url]
        network.allowed += [stopped, secure.url]
        meet(*(connect(network.tab(ignore_https_errors=True).open_lab()) for _ in range(2)))


@pytest.mark.long
def test_signals_that_come_by_two_relays_make_one_link(network, tmp_path):
    with Mosquitto(tmp_path) as second:
        network.settings["relays"].append(second.url)
        network.allowed.append(second.url)
        for tab in meet(enter(network), enter(network)):
            assert (seen(tab, "joins"), len(routes(tab))) == (1, 1)


@pytest.mark.long
def test_peers_with_no_route_are_told_of_turn(network):
    tabs = [enter(network, script="window.noRoute = true") for _ in range(2)]
    for tab in tabs:
        assert re.search("no route .* add a TURN server", trouble(tab))


@pytest.mark.long
def test_peers_meet_through_turn_alone(network):
    network.through_turn_alone()
    for tab in meet(enter(network), enter(network)):
        assert routes(tab) == [["relay", "relay"]]


@pytest.mark.long
def test_a_wrong_turn_password_is_blamed_on_the_turn_server(network):
    network.through_turn_alone()
    network.settings["turn"][0]["password"] = "wrong"
    for tab in [enter(network), enter(network)]:
        assert "TURN server did not help" in trouble(tab)


@pytest.mark.long
def test_a_browser_without_webrtc_is_told_so(network):
    tab = network.tab().open_lab()
    tab.page.evaluate("delete window.RTCPeerConnection")
    assert "no WebRTC" in trouble(connect(tab))


@pytest.mark.long
@pytest.mark.parametrize(
    "abuse",
    [
        f"channels[0].send(new Uint8Array({LARGEST + 1}))",
        "channels[0].send('text')",
        "for (let n = 0; n < 60000; n++) channels[0].send(new Uint8Array(1))",
    ],
    ids=["size", "type", "rate"],
)
def test_a_peer_that_passes_a_limit_is_cut_off(pair, abuse):
    host, guest = pair
    guest.page.evaluate(abuse)
    host.until(lambda: host.page.evaluate("!seen.peers.length"))
    assert host.page.evaluate("seen.packets.length < 60000 && seen.packets.every(([, size]) => size === 1)")


@pytest.mark.long
def test_a_backlog_drops_unreliable_packets_and_cuts_a_reliable_link(pair):
    host, guest = pair
    with pytest.raises(Exception, match="too large"):
        host.page.evaluate(SEND, [True, 1, LARGEST + 1])
    flood = f"(given) => {{ ({SEND})(given); return channels[1].bufferedAmount; }}"
    assert 0 < host.page.evaluate(flood, [False, 1000, 1000]) < 40_000
    host.page.evaluate(SEND, [True, 1000, LARGEST])
    host.until(lambda: seen(host, "joins") == 2)
    meet(host, guest)


@pytest.mark.long
def test_a_hosts_edit_takes_effect_in_a_browser_that_has_stored_the_site(webrtc_browser, relay, coturn, tmp_path):
    assert gta("site", tmp_path).error is None
    settings = tmp_path / "network.json"
    settings.write_text("{}")
    with guarded_network(webrtc_browser, relay, coturn, tmp_path) as network:
        network.settings = settings.read_bytes
        tab = network.tab(service_workers="allow").visit()
        wait_until_kept(tab)
        assert "names no relay" in trouble(connect(tab.open_lab()))
        settings.write_text(json.dumps({"relays": [relay.url]}))
        meet(connect(tab), enter(network))


@pytest.mark.long
def test_chromium_and_firefox_exchange_packets(network):
    host, guest = meet(enter(network), connect(network.firefox_tab().open_lab()))
    for sender, receiver in [(host, guest), (guest, host)]:
        sender.page.evaluate(SEND, [True, 1, LARGEST])
        sender.page.evaluate(SEND, [False, 1, 7])
        receiver.until(lambda receiver=receiver: len(seen(receiver, "packets")) == 3)
    guest.open_lab()
    is_told_of_the_leaving(host)

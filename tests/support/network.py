"""The site with services of the test's own, and tabs that may contact nothing else."""

import json
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import unquote

from gta.cli.site import built_site, serving
from tests.browser.devices import DESKTOP
from tests.browser.firefox import firefox_tab
from tests.browser.launching import options_for_tests
from tests.browser.tab import Tab

GUARD = Path(__file__).with_name("network_guard.js").read_text()
STRAY = "/stray?"
FIREFOX_PREFERENCES = {
    "media.peerconnection.ice.loopback": True,
    "media.peerconnection.ice.obfuscate_host_addresses": False,
    # Until it may use a microphone, a page is told only of the interface that leads to the internet.
    "permissions.default.microphone": 1,
}
ROUTES = """async () => {
    const routes = [];
    for (const connection of connections.filter((it) => it.connectionState === "connected")) {
        const stats = await connection.getStats();
        const chosen = [...stats.values()].find((it) => it.selectedCandidatePairId)?.selectedCandidatePairId;
        const pair = stats.get(chosen) ?? [...stats.values()].find((it) => it.selected);
        routes.push([pair.localCandidateId, pair.remoteCandidateId].map((id) => stats.get(id).candidateType));
    }
    return routes;
}"""


def launch_for_webrtc(chromium):
    options = options_for_tests("--allow-loopback-in-peer-connection", without=["WebRtcHideLocalIpsWithMdns"])
    return chromium.launch(**options)


def routes(tab):
    """For each open connection, the types of the local and the remote candidate that it uses."""
    return tab.page.evaluate(ROUTES)


class Network:
    """`settings` is served as network.json: a dictionary, or a function that gives the bytes."""

    def __init__(self, browser, relay, coturn, stack, folder):
        self.browser, self.relay, self.coturn, self.stack = browser, relay, coturn, stack
        self.settings = {"relays": [relay.url], "stun": [coturn.stun]}
        self.allowed = [relay.url, coturn.stun, coturn.turn["url"]]
        self.asked, self.strays = [], []
        self.url = stack.enter_context(serving(folder, self._hear, self._settings_file))

    def through_turn_alone(self):
        self.settings = {"relays": [self.relay.url], "turn": [self.coturn.turn], "turnOnly": True}

    def tab(self, **options):
        """In a Chromium profile of its own."""
        context = self.browser.new_context(**DESKTOP | options, permissions=["microphone"])
        self.stack.enter_context(context)
        context.on("request", lambda request: self._check(request.url))
        tab = self._guarded(Tab(context, self.url))
        # These two see what workers do as well.
        tab.page.on("websocket", lambda socket: self._check(socket.url))
        return tab

    def firefox_tab(self):
        return self._guarded(self.stack.enter_context(firefox_tab(self.url, FIREFOX_PREFERENCES)))

    def _guarded(self, tab):
        tab.page.add_init_script(f"({GUARD})({json.dumps(self.allowed)})")
        return tab

    def _check(self, address):
        if address not in self.allowed and not address.startswith((self.url, f"blob:{self.url}", "data:")):
            self.strays.append(address)

    def _hear(self, path):
        self.asked.append(path)
        if path.startswith(STRAY):
            self.strays.append(unquote(path.removeprefix(STRAY)))

    def _settings_file(self):
        return self.settings() if callable(self.settings) else json.dumps(self.settings).encode()


@contextmanager
def guarded_network(browser, relay, coturn, folder=None):
    """Fails at its end if any of its tabs tried another server."""
    with ExitStack() as stack:
        network = Network(browser, relay, coturn, stack, folder or built_site())
        yield network
    assert not network.strays, f"the page tried to contact {sorted(set(network.strays))}"

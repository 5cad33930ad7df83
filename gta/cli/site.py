"""A server for the built site."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from pathlib import Path
from threading import Thread
from typing import BinaryIO

from gta.host.site import built_in_city, built_site

__all__ = ["SiteHandler", "SiteServer", "built_in_city", "built_site", "in_background", "serving"]

LOOPBACK = "127.0.0.1"
NETWORK_SETTINGS = "network.json"
NO_SERVICES = b"{}"

# It is told the path of each request.
type RequestListener = Callable[[str], object]


class SiteHandler(SimpleHTTPRequestHandler):
    server: SiteServer

    def send_head(self) -> BytesIO | BinaryIO | None:
        if self.server.network is None or Path(self.translate_path(self.path)).name != NETWORK_SETTINGS:
            return super().send_head()
        settings = self.server.network()
        self.send_response(HTTPStatus.OK)
        self.end_headers()
        return BytesIO(settings)

    def log_message(self, format: str, *arguments: object) -> None:
        self.server.asked(getattr(self, "path", ""))


class SiteServer(ThreadingHTTPServer):
    """Serves a folder on loopback as the plainest static host would, with no header of ours. Port 0 is any."""

    handler = SiteHandler
    request_queue_size = 64
    # If set, it gives the answer in place of the site's own network.json.
    network: Callable[[], bytes] | None = None

    def __init__(self, folder: Path, port: int = 0, asked: RequestListener = len) -> None:
        self.asked = asked
        super().__init__((LOOPBACK, port), partial(self.handler, directory=folder))
        self.url = f"http://{LOOPBACK}:{self.server_port}/"

    def handle_error(self, request: object, client_address: object) -> None:
        """A browser may hang up in the middle of a download."""
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"gta: {error}", file=sys.stderr)


@contextmanager
def serving(
    folder: Path, asked: RequestListener = len, network: Callable[[], bytes] = lambda: NO_SERVICES
) -> Iterator[str]:
    """Serves tests and benchmarks in the background on a free port, and gives the address.

    `network` answers for network.json, so that they never use the public services which the site's own file names.
    """
    with in_background(SiteServer(folder, 0, asked), network) as url:
        yield url


@contextmanager
def in_background(server: SiteServer, network: Callable[[], bytes] = lambda: NO_SERVICES) -> Iterator[str]:
    with server:
        server.network = network
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()

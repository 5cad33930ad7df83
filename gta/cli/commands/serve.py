from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from gta.cli.preview import PreviewServer
from gta.cli.site import SiteServer, built_site

# A browser keeps each port's storage apart, so the default never changes.
PORT = 1997


def command(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = PORT,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="A mod to play, and to reload whenever a file is saved.")
    ] = None,
) -> None:
    """Serve the game to this machine."""
    site = built_site()
    try:
        server = PreviewServer(site, port, data) if data else SiteServer(site, port)
    except OSError as error:
        raise OSError(f"port {port}: {error.strerror}. Choose another with --port") from error
    print(f"Play at {server.url} (Ctrl+C stops the server)", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()

"""Runs Debian's Tiled, with no screen."""

import json
import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

# Tiled 1.8 runs a script from the command line only as the reader of a format.
EXTENSION = """
tiled.registerMapFormat("edits", {name: "Edits", extension: "edits", read(path) {
    const file = new TextFile(path), job = JSON.parse(file.readAll());
    const map = tiled.mapFormat("tmx").read(job.map), size = map.tileWidth;
    const layer = name => map.layers.find(each => each.name == name);
    const tile = name => map.tilesets[0].tiles.find(each => each.type == name);
    if (job.format) map.layerDataFormat = TileMap[job.format];
    if (job.name) map.setProperty("name", job.name);
    if (job.height) {
        map.height = job.height;
        for (const each of map.layers) if (each.isTileLayer) each.resize(map.size, Qt.point(0, 0));
    }
    for (const [name, kind, west, north, east, south] of job.paint) {
        const edit = layer(name).edit();
        for (let y = north; y <= south; y++) for (let x = west; x <= east; x++) edit.setTile(x, y, tile(kind));
        edit.apply();
    }
    for (const [into, kind, x, y, name, properties] of job.insert) {
        const object = new MapObject(name);
        Object.assign(object, {tile: tile(kind), x: x * size, y: (y + 1) * size, width: size, height: size});
        object.setProperties(properties);
        layer(into).addObject(object);
    }
    return map;
}});
"""


def save_in_tiled(source, target, layer_format=None, options=(), **edits):
    """Saves a map as `target`. `edits` are a `name`, a `height`, and what to `paint` and `insert`."""
    with TemporaryDirectory() as folder:
        extensions, job = Path(folder, "tiled/extensions"), Path(folder, "job.edits")
        extensions.mkdir(parents=True)
        (extensions / "edits.js").write_text(EXTENSION)
        job.write_text(json.dumps({"map": str(source), "format": layer_format, "paint": [], "insert": []} | edits))
        homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"), folder)
        command = ["tiled", *options, "--export-map", "tmx" if target.suffix == ".tmx" else "json", job, target]
        subprocess.run(command, env=os.environ | homes | {"QT_QPA_PLATFORM": "offscreen"}, check=True, timeout=60)
    return target.read_bytes()

"""Looks into a tab's IndexedDB as docs/storage.md describes it, and gets in the way of its writes."""

from hashlib import sha256

from gta_importer import PIECE

IN_DATABASE = """async (argument) => {{
    const result = (request) => new Promise((resolve, reject) => {{
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    }});
    const database = await result(indexedDB.open("gta-1997"));
    const store = (name) => database.transaction(name, "readwrite").objectStore(name);
    try {{ {} }} finally {{ database.close(); }}
}}"""

PIECES = """
const pieces = [];
for (const key of await result(store("pieces").getAllKeys())) {
    const digest = await crypto.subtle.digest("SHA-256", await result(store("pieces").get(key)));
    pieces.push([key[1], key[2], new Uint8Array(digest).toHex()]);
}
return pieces;
"""

# The piece is written, but the importer hears of it only after `release()`. With an error's name, it is refused.
OBSTACLE = """([name, error]) => {
    const put = IDBObjectStore.prototype.put;
    const { promise, resolve } = Promise.withResolvers();
    self.release = resolve;
    IDBObjectStore.prototype.put = function (value, key) {
        if (key?.[1] !== name) return put.call(this, value, key);
        if (error) throw new DOMException("", error);
        put.call(this, value, key);
        self.reached = true;
        return promise;
    };
}"""


def in_database(tab, script, argument=None):
    return tab.page.evaluate(IN_DATABASE.format(script), argument)


def layers(tab):
    return in_database(tab, 'return await result(store("layers").getAll());')


def stored_pieces(tab):
    """Of every layer, and of none."""
    return sorted(map(tuple, in_database(tab, PIECES)))


def pieces_of(files):
    """What `stored_pieces` gives when exactly these files are stored."""
    contents = ((name, bytes(content)) for name, content in files.items())
    return sorted(
        (name, at // PIECE, sha256(data[at : at + PIECE]).hexdigest())
        for name, data in contents
        for at in range(0, len(data), PIECE)
    )


def obstruct(tab, name, error=None):
    """Holds up, or refuses, the next import's write of this file. Gives the importer's worker."""
    tab.until(lambda: len(tab.workers) == 2)
    importer = tab.workers[1]
    importer.evaluate(OBSTACLE, [name, error])
    return importer


def wait_until_held_up(tab, importer):
    tab.until(lambda: importer.evaluate("self.reached"))


def wait_until_imported(tab):
    """The importer's worker has ended, and the tab has swept up after it."""
    tab.until(lambda: tab.page.evaluate("async () => (await navigator.locks.query()).held.length === 0"))

"""Text that is safe to print."""


def printable(text: str) -> str:
    """A file's name may hold line breaks or terminal escapes."""
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)

"""The one error that bad input raises."""


class DataError(Exception):
    """A file cannot be used. The message names the file and the cause, in one line for the player."""


def bad_file(name: str, cause: str) -> DataError:
    return DataError(f"{name}: {cause}")

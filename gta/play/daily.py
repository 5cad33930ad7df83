"""Coin Run's run of the day. Its date is its seed, and it is played with `Play.fix_view`."""

from datetime import UTC, date, datetime

from gta.formats.errors import DataError
from gta.i18n import t


def today() -> date:
    return datetime.now(UTC).date()


def day_named(text: str) -> date:
    """An empty text means today."""
    try:
        return date.fromisoformat(text) if text else today()
    except ValueError as error:
        raise DataError(t("{text} is not a date such as 2027-01-31", text=f"{text!r:.40}")) from error


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day

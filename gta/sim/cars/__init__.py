"""Everything with wheels."""

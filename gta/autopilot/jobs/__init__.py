"""Plays a chapter's jobs by the keys alone, and goes back a little whenever it fails."""

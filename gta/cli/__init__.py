"""The `gta` command."""

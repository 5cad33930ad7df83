"""The railway: its track, its trains and those who ride them."""

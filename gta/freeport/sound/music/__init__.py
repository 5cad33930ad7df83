"""The radio and the menus' theme: a notation, a band that plays it, and the songs."""

"""The map as the rules see it: ground, slopes, walls and fences."""

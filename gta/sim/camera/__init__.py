"""The camera, which is game state: what is on screen affects play."""

"""What is on screen now."""

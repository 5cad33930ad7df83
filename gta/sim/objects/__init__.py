"""Street furniture, trees, phones and effects."""

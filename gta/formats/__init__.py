"""Bytes to plain data and back, a module for each file format."""

"""Plays as a beginner does, to measure how hard a job is."""

"""Runs a kata's cases, shrinks a failure and builds the result record."""

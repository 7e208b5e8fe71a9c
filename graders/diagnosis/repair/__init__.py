"""Searches for the small edit after which every hidden test passes."""

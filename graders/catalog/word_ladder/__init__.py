"""Word Ladder: the kata, its interview and its tests."""

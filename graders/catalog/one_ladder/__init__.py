"""Word Ladder: Return the Path: the kata, its interview and its tests."""

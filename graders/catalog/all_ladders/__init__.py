"""Word Ladder II: the kata, its interview and its tests."""

"""Word Ladder on a Stream of Words: the kata, its interview and its tests."""

"""Word Ladder on a Million Words: the kata, its interview and its tests."""

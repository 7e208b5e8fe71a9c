"""Count Shortest Word Ladders: the kata, its interview and its tests."""

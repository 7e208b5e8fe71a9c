"""Word Ladder with Insertions and Deletions: the kata, its interview and its tests."""

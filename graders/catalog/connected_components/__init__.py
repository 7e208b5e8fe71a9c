"""Connected Components: the kata, its interview and its tests."""

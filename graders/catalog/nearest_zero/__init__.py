"""01 Matrix: the kata, its interview and its tests."""

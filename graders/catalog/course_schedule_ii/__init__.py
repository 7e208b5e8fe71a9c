"""Course Schedule II: the kata, its interview and its tests."""

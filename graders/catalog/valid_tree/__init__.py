"""Graph Valid Tree: the kata, its interview and its tests."""

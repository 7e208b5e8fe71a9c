"""Basic BFS: the kata, its interview and its tests."""

"""Pacific Atlantic Water Flow: the kata, its mock interview and its tests."""

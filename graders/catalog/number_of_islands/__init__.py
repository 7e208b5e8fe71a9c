"""Number of Islands: the kata, its mock interview and its tests."""

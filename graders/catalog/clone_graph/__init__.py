"""Clone Graph: the kata, its mock interview and its tests."""

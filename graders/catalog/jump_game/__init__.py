"""Jump Game IV: the kata, its interview and its tests."""

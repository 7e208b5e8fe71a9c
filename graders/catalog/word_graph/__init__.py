"""Build the Word Graph: the kata, its interview and its tests."""

"""Number of Provinces: the kata, its interview and its tests."""

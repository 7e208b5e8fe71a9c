"""Max Area of Island: the kata, its mock interview and its tests."""

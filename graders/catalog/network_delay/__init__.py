"""Network Delay Time: the kata, its mock interview and its tests."""

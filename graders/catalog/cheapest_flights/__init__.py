"""Cheapest Flights Within K Stops: the kata, its mock interview and its tests."""

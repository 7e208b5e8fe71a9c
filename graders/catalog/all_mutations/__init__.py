"""All Shortest Mutation Paths: the kata, its interview and its tests."""

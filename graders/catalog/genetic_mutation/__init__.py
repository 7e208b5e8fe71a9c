"""Minimum Genetic Mutation: the kata, its interview and its tests."""

"""Recognizes a solution's method from its syntax. The checks confirm it by what runs."""

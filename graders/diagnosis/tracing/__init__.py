"""Reads a recorder's log as a search: its frontier, its marks and their order."""

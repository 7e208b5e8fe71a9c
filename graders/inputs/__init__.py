"""The types of input: what is legal, and how one is made, shrunk, read and laid out. Pure."""

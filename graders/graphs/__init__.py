"""The graph under every search kata, its oracle, and the shapes that checks ask for. Pure."""

"""Real word lists: reading them as people save them, and solving ladders on them."""

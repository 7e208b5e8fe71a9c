"""The edits for Python. Each module proposes one family, and `editor` gathers them."""

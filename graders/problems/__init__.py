"""A learner's own problems: turns each file in a workspace's `problems/` into a `Kata`.

`definition.py` reads a file's syntax, and runs none of it. `runner.py` runs its functions in the
sandbox, and only when tests or answers are needed. `oracle.py` asks it for them, and
`suite.py` makes the hidden tests. Start reading at `kata.py`.
"""

"""One model of a solution's code for all six languages, which tracing and repair both use.

A language's adapter turns its own syntax tree into `nodes`, and its `Dialect` says how it writes
things. `Code` is the entry point: it leads to the variables, the types, the operations on
containers and the search loops.
"""

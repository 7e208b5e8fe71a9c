"""Follows a search through the log of a run.

The syntax says which container is the queue, `recording` lists what the run did to it, and
`decoding` reads those entries as states. `Trace` is the entry point. For a traversal, which has no
goal, go on to `visits`.

A frontier is the queue of one search, from its seeding to its end. A place is a state's position,
such as a word or a cell, without extras such as keys. A turn lasts from one pop to the next. A mark
records a state as visited, and is late if it is made on dequeue.
"""

"""Word-graph generators and the oracle. Pure: no I/O, and randomness only from a given Random."""

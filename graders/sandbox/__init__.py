"""Starts, limits, watches and ends a worker process. It knows no language and no kata."""

"""Finds a solution's bugs by running experiments on it. `registry.diagnose` runs the checks."""

"""Runs a learner's file in a worker process that can be limited, watched and killed."""

"""Python: reads and compiles a learner's file, and is the worker that runs and watches it."""

"""What the learner has done, kept in SQLite as raw facts. All else is worked out from them."""

"""The workspace, attempts, the history, the schedule and the questions. It prints nothing."""

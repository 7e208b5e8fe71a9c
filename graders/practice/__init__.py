"""The workspace, timed attempts, the history, the schedule and the interview questions."""

"""Names a solution's faults by experiment."""

"""Names a solution's faults by experiment."""

from graders.diagnosis.registry import diagnose

__all__ = ["diagnose"]

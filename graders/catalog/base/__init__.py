"""What the katas share: the base classes, case families, answer checks and shrinking steps."""

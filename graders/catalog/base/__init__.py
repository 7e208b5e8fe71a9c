"""The parts that katas are composed of, and the cases that several share."""

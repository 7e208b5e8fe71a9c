"""What `kata explain` knows: faults, approaches and languages."""

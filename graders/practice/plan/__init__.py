"""What to do on each day up to the interview. Nothing of it is stored."""

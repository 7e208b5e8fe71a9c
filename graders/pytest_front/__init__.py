"""pytest as a second front on the same cases."""

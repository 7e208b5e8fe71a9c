"""TypeScript, which runs as JavaScript."""

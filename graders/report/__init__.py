"""Renders the result record for the terminal, as JSON and as HTML."""

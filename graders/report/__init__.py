"""Renders results and progress as JSON and as HTML."""

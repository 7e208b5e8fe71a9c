"""The language server: grades a kata when it is saved, and shows the findings in an editor."""

"""Edits for Java, C++, JavaScript, TypeScript and Go."""

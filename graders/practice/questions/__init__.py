"""The spoken half of an interview: the questions, and which of them to ask."""

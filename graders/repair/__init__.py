"""Searches for a few small edits that make every test pass. Start reading at `search.py`.

A candidate is the learner's code with a set of edits, one for each bug. An edit's cost says how
unlikely it is to be a fix, so cheap edits are tried first. A splice replaces one span of the text.
"""

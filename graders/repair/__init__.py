"""Searches for a small edit that makes every test pass.

A candidate is the learner's code with edits applied. An edit's cost says how unlikely it is to be
the fix, so cheap edits are tried first. A splice replaces one span of the text.
"""

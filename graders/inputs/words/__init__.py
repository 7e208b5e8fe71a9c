"""Inputs that are made of words, and the generators that build them."""

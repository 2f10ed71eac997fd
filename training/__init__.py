"""Builds the weights that read follow-ups, from the corpus beside it."""

"""Builds the weights that read follow-ups and judge memories, from the corpora beside it."""

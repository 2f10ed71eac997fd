"""The search index: writing it, keeping it up, and looking things up in it."""

"""Memories, profiles and memory files."""

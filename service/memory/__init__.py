"""Long-term memory: memories, profiles and memory files."""

"""The commands of Anthropic's `memory_20250818` tool, on files that are only names and texts."""

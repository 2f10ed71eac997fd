"""Long-term memory: what is worth keeping, how it stands to what is kept, and when it bears on a question."""

from policies.memory.memory import Kind, Memory, MemoryDraft, Origin, Status
from policies.memory.relevance import relevant

__all__ = ["Kind", "Memory", "MemoryDraft", "Origin", "Status", "relevant"]

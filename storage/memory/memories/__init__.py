"""Long-term memories: `reading` them as at any moment, and `writing` them under their library's lock."""

from storage.memory.memories.reading import ended_since, in_force, matching, superseded_evidence
from storage.memory.memories.writing import note_retraction

__all__ = ["ended_since", "in_force", "matching", "note_retraction", "superseded_evidence"]

"""Long-term memories: `reading` and `searching` them at any moment, and `writing` them under their owner's lock."""

from storage.memory.memories.reading import in_force, superseded_evidence
from storage.memory.memories.writing import note_retraction

__all__ = ["in_force", "note_retraction", "superseded_evidence"]

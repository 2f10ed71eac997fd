"""Reads a follow-up against the dialogue so far, with no language model. `docs/follow-ups.md` walks through it."""

from policies.reuse.follow_ups.reading import bearing_on, read
from policies.reuse.follow_ups.refresh import refresh_wanted

__all__ = ["bearing_on", "read", "refresh_wanted"]

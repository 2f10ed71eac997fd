"""Reads a follow-up against the dialogue so far, with no language model. `docs/follow-ups.md` walks through it."""

from policies.reuse.follow_ups.reading import read
from policies.reuse.follow_ups.refresh import refresh_wanted
from policies.reuse.follow_ups.results import bearing_on

__all__ = ["bearing_on", "read", "refresh_wanted"]

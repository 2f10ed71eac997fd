"""Reads a follow-up against the dialogue so far, with no language model. `docs/follow-ups.md` walks through it."""

from policies.reuse.follow_ups.reading import read
from policies.reuse.follow_ups.refresh import refresh_wanted
from policies.reuse.follow_ups.results import results_named_by

__all__ = ["read", "refresh_wanted", "results_named_by"]

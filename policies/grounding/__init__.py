"""Checks a text's numbers, dates, times and ids against records. The assistant's own words are no evidence."""

from policies.grounding.checking import LONGEST_TEXT, MOST_CLAIMS, check, makes_claims
from policies.grounding.claims import Claim, Evidence, RecordValue
from policies.grounding.facts import Facts

__all__ = ["LONGEST_TEXT", "MOST_CLAIMS", "Claim", "Evidence", "Facts", "RecordValue", "check", "makes_claims"]

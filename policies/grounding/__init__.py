"""Checks a text's numbers, dates, times and ids against records. What an assistant said is never a record's word."""

from policies.grounding.claims import Claim, Evidence, Operand
from policies.grounding.facts import Facts
from policies.grounding.verdicts import LONGEST_TEXT, MOST_CLAIMS, check, makes_claims

__all__ = ["LONGEST_TEXT", "MOST_CLAIMS", "Claim", "Evidence", "Facts", "Operand", "check", "makes_claims"]

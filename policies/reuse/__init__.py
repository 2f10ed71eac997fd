"""Whether a result may stand in for a call: the decision, freshness, writes and follow-ups."""

"""What to decide: plain types and pure functions, with no I/O and no clock."""

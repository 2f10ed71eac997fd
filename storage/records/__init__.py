"""The log of records, and what is stored beside it."""

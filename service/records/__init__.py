"""Appending and reading records and documents."""

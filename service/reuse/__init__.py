"""Reuse decisions, and the catalogue of sources and tools."""

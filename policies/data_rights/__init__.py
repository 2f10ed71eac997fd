"""Erasure, export and verification."""

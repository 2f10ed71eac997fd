"""Erasure, export, import, retention and verification."""

"""Embeddings, from whichever model is set. Search goes on by words while it loads, and whenever it fails."""

from service.search.embedding.embedder import Embedder
from service.search.embedding.model import EmbedderError

__all__ = ["Embedder", "EmbedderError"]

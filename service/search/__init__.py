"""Search, its index and the embedder."""

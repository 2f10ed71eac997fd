"""One module for each runtime's message format."""

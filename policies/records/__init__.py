"""Records, and reading each runtime's messages into them."""

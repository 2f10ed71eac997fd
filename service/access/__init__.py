"""API keys, signing keys and the rate limit."""

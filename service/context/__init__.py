"""Building the context of an agent's next step."""

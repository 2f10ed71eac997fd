"""The shapes of requests and answers. Each field's docstring is its description in the spec."""

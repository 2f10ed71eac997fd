"""The HTTP routes. A handler's docstring is its text in Swagger UI."""

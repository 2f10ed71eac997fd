"""The pool, URLs, migrations and tables."""

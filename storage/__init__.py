"""Where it lives: tables, queries and the Redis cache."""

"""What a context reads besides records."""

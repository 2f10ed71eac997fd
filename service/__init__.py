"""What happens: use cases that join policies and storage, settings, and the local servers."""

"""Settings, start-up, logs, metrics and the local servers."""

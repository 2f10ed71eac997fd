"""A private PostgreSQL and Redis under the data folder, for a service that was given no URLs."""

from service.local.launcher import LocalServers, default_data_dir, local_servers

__all__ = ["LocalServers", "default_data_dir", "local_servers"]

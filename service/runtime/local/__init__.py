"""A private PostgreSQL and Redis under the data folder, for a service that was given no URLs."""

from service.runtime.local.launcher import LocalServers, attached_or_started, default_data_dir, local_servers
from service.runtime.local.restarting import kept_running

__all__ = ["LocalServers", "attached_or_started", "default_data_dir", "kept_running", "local_servers"]

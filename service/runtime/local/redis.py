"""The local Redis: a cache, so it writes nothing to disk and may drop any key."""

from pathlib import Path

from service.runtime.local.account import make_server_folder
from service.runtime.local.programs import find_redis
from service.runtime.local.server import Server


class Redis(Server):
    name = "redis"
    socket_name = "redis.sock"

    @property
    def url(self) -> str:
        return f"unix://{self.socket}"

    def _prepare(self, lock: int) -> list[str | Path]:
        make_server_folder(self.folder)
        return [
            find_redis(),
            *("--port", "0"),
            *("--unixsocket", self.socket_name),
            *("--save", ""),
            *("--maxmemory", "256mb"),
            *("--maxmemory-policy", "allkeys-lru"),
        ]

"""Two real replicas on one PostgreSQL and Redis, and agents that keep them busy."""

import itertools
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx

from service.runtime.local.postgres import Postgres
from service.runtime.local.redis import Redis
from tests.api.cli.running import PATIENCE_SECONDS, Service, eventually
from tests.support import Chat, bearer, fresh_id, make_key, values

RATE_LIMIT = 60
OPERATOR_KEY = "operator"
PROMPT_SECONDS = 15  # far from both a healthy answer and the 30 that a statement may take
_PAUSE_SECONDS = 1.5 / RATE_LIMIT


class Pair(ExitStack):
    """The first replica runs the local servers. The second is given their URLs, and soon gives up on a model."""

    def start(self, folder, **env):
        self.folder = folder
        self.env = {"FACTLAYER_API_KEY": OPERATOR_KEY, "FACTLAYER_RATE_LIMIT": str(RATE_LIMIT), **env}
        self.first = self.enter_context(Service(folder, **self.env))
        self.postgres, self.redis = Postgres(*[folder / "servers"] * 2), Redis(*[folder / "servers"] * 2)
        self.start_second()

    def start_second(self, port=None):
        urls = {"FACTLAYER_DATABASE_URL": self.postgres.url, "FACTLAYER_REDIS_URL": self.redis.url}
        env = {**urls, **self.env, "FACTLAYER_LLM_TIMEOUT_SECONDS": "1"}
        self.second = self.enter_context(Service(self.folder, port=port, **env))

    def new_tenant(self, *ports, timeout=PROMPT_SECONDS):
        """Its client of each replica, or of each port that is given."""
        headers = bearer(make_key(self.postgres.url, fresh_id(), "admin"))
        # These speak plain HTTP, and loading certificates for each would take longer than the test.
        options = {"headers": headers, "timeout": timeout, "trust_env": False, "verify": False}
        ports = ports or (self.first.port, self.second.port)
        return [self.enter_context(httpx.Client(base_url=f"http://127.0.0.1:{port}", **options)) for port in ports]

    def is_whole(self):
        return all(each.client.get("/readyz").json().get("redis") == "up" for each in (self.first, self.second))


class Agent:
    """Stores a result and asks for it, each time of the next replica. It retries as a client should."""

    def __init__(self, clients, outcomes):
        self.chat = Chat(clients[0])
        self.chats = itertools.cycle([Chat(client, **self.chat.ids) for client in clients * 2][1:])
        self.outcomes = outcomes
        self.answered = []

    def work(self, ending):
        while not ending.is_set():
            n = len(self.answered)
            call = {"tool": "get_stock", "arguments": {"sku": n}}
            self.answered.append(self._insist("/tool-results", {"Idempotency-Key": fresh_id()}, **call, result=n)["id"])
            assert values(self._insist("/reuse-decision", **call)["results"]) == [n]

    def _insist(self, path, headers=None, **fields):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            assert time.monotonic() < deadline
            time.sleep(_PAUSE_SECONDS)
            try:
                reply = next(self.chats).try_post(path, headers, **fields)
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                self.outcomes["cut off"] += 1
                continue
            if reply.is_success:
                return reply.json()
            assert reply.status_code == 502 or (reply.status_code == 503 and reply.headers["retry-after"]), reply.text
            self.outcomes[reply.status_code] += 1


class Load:
    def __init__(self, pair, agents, ports, timeout):
        self.failures = Counter()
        self.agents = [Agent(pair.new_tenant(*ports, timeout=timeout), self.failures) for _ in range(agents)]
        self.running = []

    def until(self, condition):
        """Stops waiting if an agent has failed."""
        eventually(lambda: [each.result() for each in self.running if each.done()] or condition())

    def goes_on(self, writes=3):
        goals = [(agent, len(agent.answered) + writes) for agent in self.agents]
        self.until(lambda: all(len(agent.answered) >= goal for agent, goal in goals))


@contextmanager
def under_load(pair, agents=6, ports=(), timeout=PROMPT_SECONDS):
    """Writes go on before and after the block. At the end, exactly those that were answered are stored, in order."""
    load, ending = Load(pair, agents, ports, timeout), threading.Event()
    with ThreadPoolExecutor(agents) as pool:
        load.running = [pool.submit(agent.work, ending) for agent in load.agents]
        try:
            load.goes_on()
            yield load
            load.goes_on()
        finally:
            ending.set()
    for agent, running in zip(load.agents, load.running, strict=True):
        running.result()
        assert [(each["seq"], each["id"]) for each in agent.chat.records()] == list(enumerate(agent.answered, 1))

"""An OpenAI-compatible embedder for tests. Its one idea is that some words mean the same."""

import json
import threading
import zlib
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SAME = {"automobile": "car", "汽車": "car"}
POISON = "poison"
COSTLY = "costly"
"""With `retry_after` set, a text with this word is over the quota."""


def vector_of(text, size):
    """All vectors share a large part, as those of some real models do."""
    vector = [0.0] * size
    words = [SAME.get(word, word) for word in text.lower().split()]
    for word in words:
        vector[zlib.crc32(word.encode()) % size] += len(words) ** -0.5
    return [*vector, 2]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.keys.add(self.headers["Authorization"])
        self.server.gate.wait()
        status = 503 if self.server.down else 400 if any(POISON in text for text in body["input"]) else 200
        limited = self.server.retry_after is not None and any(COSTLY in text for text in body["input"])
        if limited:
            status = 429
        if status == 200:
            self.server.texts += body["input"]
        data = [{"index": n, "embedding": vector_of(text, int(body["model"]))} for n, text in enumerate(body["input"])]
        answer = json.dumps({"data": data[::-1]}).encode()
        self.send_response(status)
        if limited:
            self.send_header("Retry-After", self.server.retry_after)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)

    def log_message(self, *_):
        pass


class Endpoint(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.down, self.texts, self.keys, self.gate = False, [], set(), threading.Event()
        self.retry_after = None
        self.gate.set()

    def setting(self, size=200):
        """The model's name is its size."""
        return f"http://127.0.0.1:{self.server_port}/v1#{size}"

    def handle_error(self, *_):
        """The service hangs up on a slow answer."""


@contextmanager
def running_endpoint():
    with Endpoint() as endpoint:
        threading.Thread(target=endpoint.serve_forever, args=(0.01,)).start()
        try:
            yield endpoint
        finally:
            endpoint.gate.set()
            endpoint.shutdown()

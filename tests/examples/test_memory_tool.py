"""The example as a real process, with Anthropic's real SDK and a scripted server in the model's place."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from tests.api.cli.running import ROOT, environment

FILE = "/memories/example.md"


class Scripted(BaseHTTPRequestHandler):
    """Writes the user's words to a file, reads it, and says what it read."""

    def do_POST(self):
        messages = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"]
        last, call = messages[-1]["content"], {"type": "tool_use", "id": f"call_{len(messages)}", "name": "memory"}
        if len(messages) == 1:
            block = {**call, "input": {"command": "create", "path": FILE, "file_text": last}}
        elif len(messages) == 3:
            block = {**call, "input": {"command": "view", "path": FILE}}
        else:
            block = {"type": "text", "text": last[0]["content"]}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"type": "message", "role": "assistant", "content": [block]}).encode())


def test_the_example_lets_the_model_write_and_read_a_file(client):
    with HTTPServer(("127.0.0.1", 0), Scripted) as model:
        threading.Thread(target=model.serve_forever, args=(0.01,)).start()
        plain = environment(FACTLAYER_URL=str(client.base_url), no_proxy="*")
        env = {name: value for name, value in plain.items() if not name.startswith("ANTHROPIC_")}
        env |= {"ANTHROPIC_BASE_URL": f"http://127.0.0.1:{model.server_port}", "ANTHROPIC_API_KEY": "scripted"}
        try:
            line = [sys.executable, ROOT / "examples/memory_tool.py", "Deploy on Mondays."]
            ended = subprocess.run(line, env=env, capture_output=True, text=True, timeout=120)
        finally:
            model.shutdown()
    assert ended.stdout.endswith("     1\tDeploy on Mondays.\n"), ended.stderr

"""Runs the workflow in a real n8n, and writes down what it sent to Factlayer. Only the model is scripted.

python -m tests.clients.n8n.record PATH_TO_N8N
"""

import hashlib
import json
import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from service.runtime.local import local_servers
from tests.api.cli.running import eventually, free_port
from tests.support import bearer, calling, fresh_id, make_key, new_database, ok, serving, settings_for

WORKFLOW = Path(__file__).parents[3] / "clients/n8n/customer-service.json"
RECORDING = Path(__file__).with_name("recording.json")
PROFILE = {"workspace_id": "customer-service", "user_id": "lin@example.com", "fields": {"tier": "VIP"}}
MAILS = [
    {
        "id": "<1@example.com>",
        "threadId": "t1",
        "text": '訂單 A10293 的 "手沖壺" 還沒到。\n\n備註：C:\\新 {{ 1 + 1 }} 🙏',
    },
    {"id": "<2@example.com>", "threadId": "t1", "text": "那貨號是多少？"},
    {"id": "<3@example.com>", "threadId": "t2", "text": "那貨號是多少？"},
    {"id": "<4@example.com>", "threadId": "t2", "text": "Z99999 的貨號。"},
]
NO_CALLS_HOME = {
    "N8N_DISABLED_MODULES": "community-packages,mcp-registry,instance-ai,agents,chat-hub",
    **{
        f"N8N_{feature}_ENABLED": "false"
        for feature in ("DIAGNOSTICS", "VERSION_NOTIFICATIONS", "TEMPLATES", "DYNAMIC_BANNERS", "LICENSE_AUTO_RENEW")
    },
}


def fingerprints(workflow):
    """For each node, a hash of all that decides what it sends. It may be moved on the canvas."""
    behaviours = {
        node["name"]: [{**node, "position": None}, workflow["connections"].get(node["name"])]
        for node in workflow["nodes"]
    }
    return {name: hashlib.sha256(json.dumps(each).encode()).hexdigest()[:16] for name, each in behaviours.items()}


def scripted_message(messages):
    """It knows an order only if the prompt names one."""
    last = messages[-1]
    if last["role"] == "tool":
        return {"role": "assistant", "content": f"查到：\n{last['content']}"}
    if "貨號" not in last["content"]:
        return calling((fresh_id(), "get_customer_profile", {}))
    if order := re.search(r"\b[A-Z]\d{5}\b", last["content"], re.ASCII):
        return calling((fresh_id(), "find_order", {"order_id": order[0]}))
    return {"role": "assistant", "content": "請問是哪一筆訂單？"}


@contextmanager
def between(client, requests):
    """One address for the model and for Factlayer, whose requests are noted and passed on."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            if self.path == "/v1/chat/completions":
                choice = {"index": 0, "message": scripted_message(json.loads(body)["messages"])}
                reply = httpx.Response(200, json={"id": fresh_id(), "choices": [choice]})
            else:
                requests.append({"method": self.command, "path": self.path, "body": body})
                headers = {name: self.headers[name] for name in ("Authorization", "Content-Type") if self.headers[name]}
                reply = client.request(self.command, self.path, content=body, headers=headers)
            self.send_response(reply.status_code)
            self.send_header("Content-Type", reply.headers["Content-Type"])
            self.end_headers()
            self.wfile.write(reply.content)

        def do_GET(self):
            self.do_POST()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def n8n_running(n8n, folder, url, key):
    """With the workflow imported and published. Yields a client for its webhook."""
    secret, port = fresh_id(), free_port()
    credentials = [
        {"id": "a", "name": "Factlayer", "type": "httpBearerAuth", "data": {"token": key}},
        {"id": "b", "name": "OpenAI", "type": "openAiApi", "data": {"apiKey": "none", "url": f"{url}/v1"}},
        {"id": "c", "name": "Mail webhook", "type": "httpHeaderAuth", "data": {"name": "X-Secret", "value": secret}},
    ]
    (folder / "credentials.json").write_text(json.dumps(credentials))
    (folder / "workflow.json").write_text(WORKFLOW.read_text().replace("http://127.0.0.1:8000", url))
    ports = {"N8N_LISTEN_ADDRESS": "127.0.0.1", "N8N_PORT": str(port), "N8N_RUNNERS_BROKER_PORT": str(free_port())}
    env = {**os.environ, **NO_CALLS_HOME, **ports, "N8N_USER_FOLDER": str(folder)}
    for command in (
        ["import:credentials", "--input=credentials.json"],
        ["import:workflow", "--input=workflow.json"],
        ["publish:workflow", f"--id={json.loads(WORKFLOW.read_text())['id']}"],
    ):
        subprocess.run([n8n, *command], cwd=folder, env=env, check=True)

    def wants_its_secret():
        with suppress(httpx.TransportError):
            return hook.post("customer-mail", headers={"X-Secret": "wrong"}).status_code == 403

    with (
        subprocess.Popen([n8n, "start"], cwd=folder, env=env) as process,
        httpx.Client(
            base_url=f"http://127.0.0.1:{port}/webhook", headers={"X-Secret": secret}, timeout=120, trust_env=False
        ) as hook,
    ):
        try:
            eventually(wants_its_secret)
            yield hook
        finally:
            process.terminate()


def record(n8n, folder):
    requests, runs = [], []
    with local_servers(folder / "data") as servers:
        database = new_database(servers)
        key = make_key(database, "shop", "agent")
        with (
            serving(settings_for(servers, database_url=database, embedder="none")) as client,
            between(client, requests) as url,
            n8n_running(n8n, folder, url, key) as hook,
        ):
            ok(client.put("/profile", json=PROFILE, headers=bearer(key)))
            for mail in MAILS:
                reply = ok(hook.post("customer-mail", json={**mail, "from": '"Lin" <Lin@example.com>'}))
                runs.append({"mail": mail, "requests": requests.copy(), "reply": reply})
                requests.clear()
    version = subprocess.check_output([n8n, "--version"], text=True).strip()
    return {"n8n": version, "nodes": fingerprints(json.loads(WORKFLOW.read_text())), "runs": runs}


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        recording = record(Path(sys.argv[1]).resolve(), Path(scratch))
    RECORDING.write_text(json.dumps(recording, indent=2, ensure_ascii=False) + "\n")

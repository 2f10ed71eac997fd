"""Metrics, logs and traces of one real service with two workers."""

import json
import logging
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from prometheus_client.parser import text_string_to_metric_families

from service.runtime.logs import JsonFormatter
from tests.api.cli.running import Service, eventually
from tests.support import Chat, bearer, make_key, new_database

PRIVATE = "swordfish"
TRACE, PARENT = "0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"


class Collector(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def service(servers, tmp_path_factory):
    with ThreadingHTTPServer(("127.0.0.1", 0), Collector) as collector:
        collector.bodies, url = [], new_database(servers)
        threading.Thread(target=collector.serve_forever, args=(0.01,), daemon=True).start()
        env = {
            "FACTLAYER_DATABASE_URL": url,
            "FACTLAYER_REDIS_URL": servers.redis_url,
            "FACTLAYER_API_KEY": f"key-{PRIVATE}",
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{collector.server_port}",
            "OTEL_BSP_SCHEDULE_DELAY": "100",
        }
        with Service(tmp_path_factory.mktemp("observed"), "--workers", "2", **env) as service:
            service.client.headers.update({**bearer(f"key-{PRIVATE}"), "Connection": "close"})
            service.exported, service.database_url = collector.bodies, url
            yield service
        collector.shutdown()


def total(service, name, **labels):
    families = text_string_to_metric_families(service.client.get("/metrics").text)
    samples = [each for family in families for each in family.samples if each.name == name]
    return sum(each.value for each in samples if labels.items() <= each.labels.items())


def lines(service, **fields):
    *whole, _ = service.log.read_text().split("\n")  # the last may be half written
    logged = [json.loads(line) for line in whole if not line.startswith("Factlayer is at")]
    return [line for line in logged if fields.items() <= line.items()]


def spans(service):
    batches = [ExportTraceServiceRequest.FromString(body).resource_spans for body in service.exported]
    return [span for batch in batches for each in batch for scope in each.scope_spans for span in scope.spans]


def test_metrics_add_up_across_workers(service):
    chat, asked = Chat(service.client), []
    chat.tool_returns("get_stock", {}, 4)

    def both_workers_have_decided():
        asked.append(chat.about("get_stock", {}))
        return len({line["pid"] for line in lines(service, route="/reuse-decision")}) == 2

    eventually(both_workers_have_decided)
    eventually(lambda: len(lines(service, route="/reuse-decision")) == len(asked))
    assert total(service, "factlayer_decisions_total", decision="reuse", reason="fresh") == len(asked)
    assert total(service, "factlayer_request_duration_seconds_count", route="/reuse-decision") == len(asked)
    assert total(service, "factlayer_cache_reads_total") == len(asked)
    assert 'factlayer_index_lag_records{index="words"} 0.0' in service.client.get("/metrics").text


@pytest.mark.parametrize(
    ("tenant", "bounds", "status"),
    [
        ("default", {}, 200),
        ("acme", {}, 403),
        ("default", {"user_id": "u"}, 403),
        ("default", {"workspace_id": "w"}, 403),
    ],
)
def test_metrics_are_for_the_operator_alone(service, tenant, bounds, status):
    key = make_key(service.database_url, tenant, "reader", **bounds)
    assert service.client.get("/metrics", headers=bearer(key)).status_code == status


def test_a_sane_request_id_is_returned_and_logged_even_with_a_refusal(service):
    reply = service.client.get("/metrics", headers={"X-Request-Id": "step-7", **bearer("wrong")})
    assert reply.headers["x-request-id"] == "step-7"
    eventually(lambda: lines(service, request_id="step-7", method="GET", status=401))


@pytest.mark.parametrize("given", ["", 'a" b', "a" * 129])
def test_any_other_request_id_is_replaced(service, given):
    assert len(service.client.get("/healthz", headers={"X-Request-Id": given}).headers["x-request-id"]) == 32


def test_a_span_continues_the_callers_trace(service):
    service.client.get("/records/1", headers={"traceparent": f"00-{TRACE}-{PARENT}-01"})
    eventually(lambda: any(each.trace_id.hex() == TRACE for each in spans(service)))
    [span] = [each for each in spans(service) if each.trace_id.hex() == TRACE]
    assert span.parent_span_id.hex() == PARENT
    assert span.name.startswith("GET /records/{")
    assert lines(service, trace_id=TRACE)


def test_nothing_that_a_caller_sent_is_in_metrics_logs_or_spans(service):
    chat = Chat(service.client, workspace_id=PRIVATE, user_id=PRIVATE, conversation_id=PRIVATE)
    chat.exchange(PRIVATE, PRIVATE, {PRIVATE: PRIVATE}, PRIVATE)
    chat.put_source(PRIVATE, ttl_seconds=5)
    chat.try_post("/turns", **{PRIVATE: PRIVATE})
    service.client.get(f"/{PRIVATE}?{PRIVATE}")
    chat.records()
    eventually(lambda: "GET /records" in [each.name for each in spans(service)])
    assert PRIVATE not in f"{service.client.get('/metrics').text} {service.log.read_text()} {service.exported}"


def test_an_exception_is_logged_without_its_message():
    try:
        int(PRIVATE)
    except ValueError:
        line = JsonFormatter().format(logging.makeLogRecord({"levelname": "ERROR", "exc_info": sys.exc_info()}))
    assert json.loads(line)["error"] == "ValueError"
    assert PRIVATE not in line

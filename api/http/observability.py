"""Gives each request an id, a log line, a latency sample and, if wanted, a span.

All of them name the route by its template. A path or a query string names users and records, which is why FastAPI's
own spans are not used.
"""

import asyncio
import re
import secrets
import time
from dataclasses import dataclass
from http import HTTPMethod

from fastapi import FastAPI
from opentelemetry.trace import SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.runtime import metrics
from service.runtime.logs import request_id, request_log
from service.runtime.traces import new_provider, traces_wanted

_SANE_ID = r"[A-Za-z0-9_.:=/+-]{1,128}"
_POLLED = ("/healthz", "/readyz", "/metrics")


def observe(app: FastAPI) -> None:
    """Adds the logging, metrics and tracing middleware. Call it last, so that it also sees refused requests."""
    app.add_middleware(_Observer)
    if traces_wanted():
        app.add_middleware(_Tracer)


@dataclass
class _RequestSummary:
    id: str
    method: str
    route: str = "none"
    status: int = 500


class _Observer:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        given = Headers(scope=scope).get("x-request-id", "")
        summary = scope["summary"] = _RequestSummary(
            given if re.fullmatch(_SANE_ID, given) else secrets.token_hex(16),
            scope["method"] if scope["method"] in HTTPMethod.__members__ else "OTHER",
        )

        async def send_with_id(message: Message) -> None:
            if message["type"] == "http.response.start":
                summary.status = message["status"]
                message["headers"] = [*message.get("headers", ()), (b"x-request-id", summary.id.encode())]
            await send(message)

        started, token = time.perf_counter(), request_id.set(summary.id)
        try:
            return await self.app(scope, receive, send_with_id)
        finally:
            summary.route = getattr(scope.get("route"), "path_format", summary.route)
            _record(summary, time.perf_counter() - started, scope.get("trace_id"))
            request_id.reset(token)


def _record(summary: _RequestSummary, seconds: float, trace_id: str | None) -> None:
    metrics.request_seconds.labels(summary.method, summary.route, summary.status).observe(seconds)
    if summary.route not in _POLLED or summary.status != 200:
        fields = {
            "method": summary.method,
            "route": summary.route,
            "status": summary.status,
            "ms": round(seconds * 1000, 1),
        }
        request_log.info("request", extra={"fields": fields | ({"trace_id": trace_id} if trace_id else {})})


class _Tracer:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self._provider = new_provider()
        self._tracer = self._provider.get_tracer("factlayer")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def flush_before_the_end(message: Message) -> None:
            if message["type"] == "lifespan.shutdown.complete":
                await asyncio.to_thread(self._provider.shutdown)
            await send(message)

        if scope["type"] != "http":
            await self.app(scope, receive, flush_before_the_end)
        elif scope["path"] in _POLLED:
            await self.app(scope, receive, send)
        else:
            await self._trace(scope, receive, send)

    async def _trace(self, scope: Scope, receive: Receive, send: Send) -> None:
        span = self._tracer.start_span(
            "request", TraceContextTextMapPropagator().extract(Headers(scope=scope)), SpanKind.SERVER
        )
        scope["trace_id"] = f"{span.get_span_context().trace_id:032x}"
        try:
            await self.app(scope, receive, send)
        finally:
            summary: _RequestSummary = scope["summary"]
            span.update_name(f"{summary.method} {summary.route}")
            span.set_attribute("http.request.method", summary.method)
            span.set_attribute("http.route", summary.route)
            span.set_attribute("http.response.status_code", summary.status)
            span.set_attribute("factlayer.request_id", summary.id)
            if summary.status >= 500:
                span.set_status(StatusCode.ERROR)
            span.end()

"""OpenTelemetry traces, sent only to a collector that the operator names."""

import os
from importlib.util import find_spec
from typing import TYPE_CHECKING

from service.errors import StartupError

if TYPE_CHECKING:
    from opentelemetry.sdk.trace import TracerProvider

_ENDPOINTS = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")


def traces_wanted() -> bool:
    """Returns whether a collector is named. Raises StartupError if one is, and the `traces` extra is missing."""
    named = [name for name in _ENDPOINTS if os.environ.get(name)]
    if named and not (find_spec("opentelemetry.sdk") and find_spec("opentelemetry.exporter")):
        raise StartupError(f"{named[0]} is set, but traces need an extra: reinstall as '.[traces]', or unset it.")
    return bool(named)


def new_provider() -> "TracerProvider":
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    resource = Resource.create({"service.name": os.environ.get("OTEL_SERVICE_NAME") or "factlayer"})
    provider = TracerProvider(resource=resource, shutdown_on_exit=False)
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter()))
    return provider

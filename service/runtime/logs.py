"""One JSON object a line: requests on standard output, warnings and errors on standard error."""

import json
import logging
import sys
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)
request_log = logging.getLogger("factlayer.requests")


class JsonFormatter(logging.Formatter):
    """An exception is logged by its type and place: its message may quote content."""

    def format(self, record: logging.LogRecord) -> str:
        message = record.getMessage()
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            # asyncio's further lines show a task's arguments and its exception.
            "message": message.partition("\n")[0] if record.name == "asyncio" else message,
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[0]:
            line |= {"error": record.exc_info[0].__name__, "stack": "".join(traceback.format_tb(record.exc_info[2]))}
        return json.dumps(line)


def configure_logging() -> None:
    for logger, stream, level in ((logging.root, sys.stderr, logging.WARNING), (request_log, sys.stdout, logging.INFO)):
        handler = logging.StreamHandler(stream)
        handler.setFormatter(JsonFormatter())
        logger.handlers, logger.propagate = [handler], False
        logger.setLevel(level)
    logging.captureWarnings(True)

"""The console: static files that call the public API."""

from pathlib import Path

from fastapi import FastAPI
from starlette.staticfiles import StaticFiles


def serve(app: FastAPI) -> None:
    app.mount("/console", StaticFiles(directory=Path(__file__).with_name("page"), html=True))

"""Finds a local model's files, downloading and converting them the first time."""

import hashlib
import io
import json
import logging
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

from filelock import FileLock
from tqdm import tqdm

from service.search.embedding.model import EmbedderError

POOLING = "1_Pooling/config.json"
CONVERTED_WEIGHTS = "model.bin"

_LARGE_FILE_BYTES = 20_000_000
_ONNX_WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")

_Fetch: TypeAlias = Callable[[str], Path | None]
"""Gives the path of one of the model's files, or None if it has no such file."""


_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ModelFiles:
    folder: Path
    """Holds `tokenizer.json`, and perhaps `POOLING`."""
    weights: Path


def find_model(name: str) -> ModelFiles:
    """Returns the files of a folder or of a model on the Hugging Face Hub. The Hub is asked only the first time."""
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    folder = Path(name).expanduser()
    if folder.is_dir() or name.startswith(("/", ".", "~")):
        found = _in_folder(folder)
    else:
        found = _from_hub(name, offline=True)
        if found is None:
            _log.warning("Downloading the embedding model %s, once. Search goes by words until it is ready.", name)
            found = _from_hub(name, offline=False)
    if found is None:
        raise EmbedderError(f"{name} has no tokenizer.json with BERT or ONNX weights, or cannot be downloaded")
    return found


def _in_folder(folder: Path) -> ModelFiles | None:
    def fetch(file: str) -> Path | None:
        return folder / file if (folder / file).is_file() else None

    if not fetch("tokenizer.json"):
        return None
    if weights := next(filter(None, map(fetch, (CONVERTED_WEIGHTS, *_ONNX_WEIGHTS))), None):
        return ModelFiles(folder, weights)
    if weights := fetch("model.safetensors"):
        version = f"{weights.resolve()} {weights.stat().st_mtime_ns}"
        return _converted(hashlib.sha256(os.fsencode(version)).hexdigest()[:16], fetch)
    return None


def _from_hub(name: str, offline: bool) -> ModelFiles | None:
    """Returns a Hub model's files, if it has usable ones.

    BERT's safetensors come before ONNX, which on the Hub is often four times the size in memory.
    """
    fetch = partial(_download, name, offline)
    if converted := _converted(name.replace("/", "--"), fetch):
        return converted
    if not (tokenizer := fetch("tokenizer.json")):
        return None
    fetch(POOLING)
    weights = next(filter(None, map(fetch, _ONNX_WEIGHTS)), None)
    return ModelFiles(tokenizer.parent, weights) if weights else None


def _converted(key: str, fetch: _Fetch) -> ModelFiles | None:
    """Returns the int8 copy that is kept under `key` beside the Hub's cache. None for a model that is not BERT."""
    from huggingface_hub.constants import HF_ASSETS_CACHE

    target = Path(HF_ASSETS_CACHE, "factlayer", key)
    if not target.is_dir():
        if not (_is_bert(fetch("config.json")) and (weights := fetch("model.safetensors")) and fetch("tokenizer.json")):
            return None
        fetch(POOLING)
        _convert_once(weights.parent, target)
    return ModelFiles(target, target / CONVERTED_WEIGHTS)


def _is_bert(config_file: Path | None) -> bool:
    config = json.loads(config_file.read_bytes()) if config_file else {}
    traits = config.get("model_type"), config.get("hidden_act"), config.get("position_embedding_type", "absolute")
    return traits == ("bert", "gelu", "absolute")


def _convert_once(source: Path, target: Path) -> None:
    """Workers that start together take turns, and `target` appears whole or not at all."""
    from service.search.embedding.bert import convert

    target.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{target}.lock"):
        if not target.is_dir():
            unfinished = Path(f"{target}.unfinished")
            shutil.rmtree(unfinished, ignore_errors=True)
            convert(source, unfinished)
            unfinished.rename(target)


def _download(name: str, offline: bool, file: str) -> Path | None:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError

    progress: Any = None if sys.stderr.isatty() else _LoggedProgress
    with suppress(EntryNotFoundError):
        return Path(hf_hub_download(name, file, local_files_only=offline, tqdm_class=progress))
    return None


class _LoggedProgress(tqdm):  # type: ignore[type-arg]
    """Logs each tenth of a large download, where there is no terminal to draw a bar in."""

    def __init__(self, **options: Any) -> None:
        self._tenths = 0
        super().__init__(**{**options, "file": io.StringIO()})

    def display(self, msg: str | None = None, pos: int | None = None) -> None:
        if self.total and self.total > _LARGE_FILE_BYTES and (tenths := int(10 * self.n / self.total)) > self._tenths:
            self._tenths = tenths
            _log.warning("The embedding model's download is at %d of %d MB.", self.n / 1e6, self.total / 1e6)

"""A sentence encoder in ONNX, from a folder or the Hugging Face Hub, run on one thread of the CPU."""

import asyncio
import hashlib
import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from service.search.embedding.model import EmbedderError, RefusedError
from storage.search.passages import Vector

_WEIGHTS = ("onnx/model_quantized.onnx", "model_quantized.onnx", "onnx/model.onnx", "model.onnx")
_POOLING = "1_Pooling/config.json"
_MOST_TOKENS = 256
_SOME_HAN = " ".join(map(chr, range(0x4E00, 0x9000, 97)))


class OnnxModel:
    def __init__(self, name: str) -> None:
        """Downloads and loads, so it blocks. The libraries are imported here: with no model they take no memory."""
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        folder, weights = _find(name)
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        tokenizer.padding, tokenizer.truncation = None, Truncation(_MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        self._inputs = [each.name for each in self._session.get_inputs()]
        pooling = folder / _POOLING
        self._first_token = pooling.is_file() and json.loads(pooling.read_bytes()).get("pooling_mode_cls_token")
        with weights.open("rb") as file:
            self.identity = f"{hashlib.file_digest(file, 'sha256').hexdigest()} {bool(self._first_token)}"
        # An English vocabulary has one token, "unknown", for nearly all of these.
        ids = self._tokenizer.encode(_SOME_HAN).ids
        self.latin_only = len(set(ids)) < len(_SOME_HAN) // 20

    async def embed(self, texts: Sequence[str]) -> list[Vector]:
        """One at a time: padding wastes time, and a quantised model's answer would depend on the rest of the batch."""
        return [await asyncio.to_thread(self._embed, text) for text in texts]

    async def close(self) -> None:
        """It holds nothing but memory."""

    def _embed(self, text: str) -> Vector:
        try:
            encoding = self._tokenizer.encode(text)
            given = {"input_ids": encoding.ids, "attention_mask": encoding.attention_mask}
            [output] = self._session.run(None, {name: [given.get(name, encoding.type_ids)] for name in self._inputs})[0]
        except Exception as error:  # both libraries raise plain exceptions, which may quote the text
            raise RefusedError(f"the model raised {type(error).__name__}") from error
        pooled = output if output.ndim == 1 else output[0] if self._first_token else output.mean(axis=0)
        return list(pooled.tolist())


def _find(name: str) -> tuple[Path, Path]:
    """The model's folder and its weights. One that was downloaded before is used without asking the Hub."""
    folder = Path(name).expanduser()
    if folder.is_dir() or name.startswith(("/", ".", "~")):
        found = _among(lambda file: folder / file if (folder / file).is_file() else None)
    else:
        found = _among(lambda file: _from_hub(name, file, offline=True)) or _among(lambda file: _from_hub(name, file))
    if found is None:
        raise EmbedderError(f"{name} has no tokenizer.json with a model.onnx, or cannot be downloaded")
    return found


def _among(fetch: Callable[[str], Path | None]) -> tuple[Path, Path] | None:
    if not (tokenizer := fetch("tokenizer.json")):
        return None
    fetch(_POOLING)
    weights = next(filter(None, map(fetch, _WEIGHTS)), None)
    return (tokenizer.parent, weights) if weights else None


def _from_hub(name: str, file: str, offline: bool = False) -> Path | None:
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError

    with suppress(EntryNotFoundError):
        return Path(hf_hub_download(name, file, local_files_only=offline))
    return None

"""A sentence encoder that runs on this machine's CPU."""

import json
from collections.abc import Iterator, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from service.search.embedding.files import CONVERTED_WEIGHTS, POOLING, ModelFiles, find_model
from service.search.embedding.model import BlockingModel, RefusedError
from storage.search.passages import Vector

_MOST_TOKENS = 256
_TOKENS_IN_A_BATCH = 256  # with padding; a larger batch is no cheaper for each text
_SOME_HAN = " ".join(map(chr, range(0x4E00, 0x9000, 97)))


class Encoder(Protocol):
    digest: str
    """Of the weights."""

    def encode(self, batch: Sequence[Sequence[int]]) -> list[NDArray[np.float32]]: ...


class LocalModel(BlockingModel):
    def __init__(self, name: str, threads: int = 2) -> None:
        """Downloads and loads the model, so it blocks. `name` is a folder, or a model on the Hugging Face Hub.

        `threads` is how many batches may run at once. With two, a question does not wait for the indexer.
        """
        files = find_model(name)
        tokenizer = Tokenizer.from_file(files.folder / "tokenizer.json")
        tokenizer.padding, tokenizer.truncation = None, Truncation(_MOST_TOKENS)
        self._tokenizer = tokenizer.compile()
        self._encoder = _encoder_of(files, threads)
        pooling = files.folder / POOLING
        self._first_token = pooling.is_file() and json.loads(pooling.read_bytes()).get("pooling_mode_cls_token")
        self.identity = f"{self._encoder.digest} {bool(self._first_token)}"
        # An English vocabulary has one token, "unknown", for nearly all of these.
        self.latin_only = len(set(self._tokenizer.encode(_SOME_HAN).ids)) < len(_SOME_HAN) // 20

    def vectors(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Returns a row of length 1 for each text."""
        ids = [self._tokenizer.encode(text).ids for text in texts]
        pooled = {}
        for batch in _batches(ids):
            for n, tokens in zip(batch, self._encoder.encode([ids[n] for n in batch]), strict=True):
                vector = tokens[0] if self._first_token else tokens.mean(axis=0)
                pooled[n] = vector / np.linalg.norm(vector)
        return np.array([pooled[n] for n in range(len(texts))], dtype=np.float32)

    def encode(self, texts: Sequence[str]) -> list[Vector]:
        try:
            return list(self.vectors(texts).tolist())
        except Exception as error:  # the libraries raise plain exceptions, which may quote the text
            raise RefusedError(f"the model raised {type(error).__name__}") from error


def _encoder_of(files: ModelFiles, threads: int) -> Encoder:
    """Returns the encoder for a model's weights.

    Only the runtime that is needed is imported, as each takes tens of megabytes.
    """
    if files.weights.name == CONVERTED_WEIGHTS:
        from service.search.embedding.bert import BertEncoder

        return BertEncoder(files.folder, threads)
    from service.search.embedding.onnx import OnnxEncoder

    return OnnxEncoder(files.weights)


def _batches(ids: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Groups the positions of texts of about one length, so that little time goes on padding."""
    batch: list[int] = []
    for n in sorted(range(len(ids)), key=lambda n: len(ids[n])):
        if batch and (len(batch) + 1) * len(ids[n]) > _TOKENS_IN_A_BATCH:
            yield batch
            batch = []
        batch.append(n)
    if batch:
        yield batch

"""Encoders in ONNX, for the models that `bert.py` does not convert."""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


class OnnxEncoder:
    def __init__(self, weights: Path) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads, options.log_severity_level = 1, 4
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
        with weights.open("rb") as file:
            self.digest = hashlib.file_digest(file, "sha256").hexdigest()

    def encode(self, batch: Sequence[Sequence[int]]) -> list[NDArray[np.float32]]:
        """Returns a vector for each token of each text.

        The texts go one at a time, because a quantised model's answer would depend on the rest of the batch.
        """
        return list(map(self._encode, batch))

    def _encode(self, ids: Sequence[int]) -> NDArray[np.float32]:
        given = {"input_ids": ids, "attention_mask": [1] * len(ids)}
        inputs = {each.name: [given.get(each.name, [0] * len(ids))] for each in self._session.get_inputs()}
        return np.atleast_2d(self._session.run(None, inputs)[0][0])  # some models pool the tokens themselves

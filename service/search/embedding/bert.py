"""BERT encoders on CTranslate2, which needs no torch: converting their weights to int8, and running them."""

import hashlib
import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2 import specs
from ctranslate2.specs.common_spec import EmbeddingsMerge
from numpy.typing import NDArray
from safetensors import safe_open


class BertEncoder:
    def __init__(self, folder: Path, threads: int) -> None:
        """Loads a folder that `convert` wrote. The threads share the weights."""
        self.digest = (folder / "source.sha256").read_text()
        self._encoder = ctranslate2.Encoder(str(folder), compute_type="int8", inter_threads=threads, intra_threads=1)

    def encode(self, batch: Sequence[Sequence[int]]) -> list[NDArray[np.float32]]:
        """Returns a vector for each token of each text."""
        states = np.array(self._encoder.forward_batch(batch).last_hidden_state)
        return [state[: len(ids)] for state, ids in zip(states, batch, strict=True)]


def convert(source: Path, target: Path) -> None:
    """Writes the `model.safetensors` in `source` to `target` in CTranslate2's format, with its tokenizer."""
    config = json.loads((source / "config.json").read_bytes())
    with safe_open(source / "model.safetensors", "numpy") as weights:
        spec = _spec(config, weights)
    spec.register_vocabulary(list(map(str, range(config["vocab_size"]))))  # it is given ids, never tokens
    spec.config.unk_token, spec.config.layer_norm_epsilon = "0", config["layer_norm_eps"]
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(parents=True, exist_ok=True)
    spec.save(str(target))
    with (source / "model.safetensors").open("rb") as file:
        (target / "source.sha256").write_text(hashlib.file_digest(file, "sha256").hexdigest())
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    if (source / "1_Pooling").is_dir():
        shutil.copytree(source / "1_Pooling", target / "1_Pooling")


def _spec(config: dict[str, Any], weights: Any) -> Any:
    names = {name.removeprefix("bert."): name for name in weights.keys()}  # noqa: SIM118

    def read(*parts: str) -> NDArray[np.float32]:
        return np.concatenate([weights.get_tensor(names[part]) for part in parts], dtype=np.float32)

    def set_linear(linear: Any, *parts: str) -> None:
        linear.weight, linear.bias = (read(*(f"{part}.{kind}" for part in parts)) for kind in ("weight", "bias"))

    def set_norm(norm: Any, part: str) -> None:
        norm.gamma, norm.beta = read(f"{part}.LayerNorm.weight"), read(f"{part}.LayerNorm.bias")

    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = read("embeddings.word_embeddings.weight")
    encoder.embeddings[1].weight = read("embeddings.token_type_embeddings.weight")
    encoder.position_encodings.encodings = read("embeddings.position_embeddings.weight")
    set_norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        name = f"encoder.layer.{number}"
        projections = [f"{name}.attention.self.{each}" for each in ("query", "key", "value")]
        set_linear(layer.self_attention.linear[0], *projections)
        set_linear(layer.self_attention.linear[1], f"{name}.attention.output.dense")
        set_norm(layer.self_attention.layer_norm, f"{name}.attention.output")
        set_linear(layer.ffn.linear_0, f"{name}.intermediate.dense")
        set_linear(layer.ffn.linear_1, f"{name}.output.dense")
        set_norm(layer.ffn.layer_norm, f"{name}.output")
    return specs.TransformerEncoderModelSpec(encoder)

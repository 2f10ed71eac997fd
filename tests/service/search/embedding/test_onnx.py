"""The default model itself, which is downloaded once (23 MB)."""

from operator import mul

import pytest
from huggingface_hub import hf_hub_download

from policies.search.ranking import CLOSE_ENOUGH
from service.runtime.settings import Settings
from service.search.embedding import Embedder

DEFAULT = Settings.model_fields["embedder"].default


@pytest.fixture(scope="module")
async def embedder():
    embedder = Embedder(DEFAULT, None)
    assert await embedder.load()
    return embedder


async def test_a_paraphrase_is_close_enough_and_another_subject_is_not(embedder):
    probe = await embedder.probe("Which automobile do I own?")
    vectors = await embedder.embed(["I bought a used Corolla, my first car.", "The printer needs toner."])
    near, far = ((sum(map(mul, probe.vector, vector)) - probe.zero) / (1 - probe.zero) for vector in vectors)
    assert near >= CLOSE_ENOUGH > far


async def test_an_english_model_is_not_asked_about_chinese(embedder):
    assert await embedder.probe("日本的天氣") is None


async def test_odd_and_long_texts_are_embedded(embedder):
    assert all(await embedder.embed(["half \ud83d an emoji\0", "word " * 5000]))


async def test_the_same_files_in_a_folder_are_the_same_model(embedder, tmp_path):
    (tmp_path / "tokenizer.json").symlink_to(hf_hub_download(DEFAULT, "tokenizer.json", local_files_only=True))
    (tmp_path / "model.onnx").symlink_to(hf_hub_download(DEFAULT, "onnx/model_quantized.onnx", local_files_only=True))
    from_folder = Embedder(str(tmp_path), None)
    assert await from_folder.load()
    assert from_folder.model_key == embedder.model_key

"""The real models, which are downloaded once."""

import sys
from contextlib import suppress
from operator import mul
from pathlib import Path

import pytest
from huggingface_hub import hf_hub_download

from policies.scope import UserScope
from policies.search.ranking import CLOSE_ENOUGH
from service.runtime.settings import DEFAULT_EMBEDDER
from service.search.embedding import Embedder
from tests.api.cli.running import Service, eventually, run
from tests.support import Chat

ONNX_MODEL = "Xenova/all-MiniLM-L6-v2"
USER = UserScope("tenant", "workspace", "user")


async def loaded(setting):
    embedder = Embedder(str(setting), None)
    assert await embedder.load()
    return embedder


@pytest.fixture(scope="module")
async def embedder():
    return await loaded(DEFAULT_EMBEDDER)


async def closeness(embedder, query, *texts):
    probe = await embedder.probe(USER, query)
    cosines = [sum(map(mul, probe.vector, vector)) for vector in await embedder.embed(texts)]
    return [(cosine - probe.zero) / (1 - probe.zero) for cosine in cosines]


@pytest.mark.parametrize("query", ["Which automobile do I own?", "我開的是哪一款汽車？"])
@pytest.mark.parametrize(
    "texts",
    [
        ("I bought a used Corolla, my first car.", "The printer needs toner."),
        ("我買了一台二手的豐田轎車。", "印表機的碳粉用完了。"),
    ],
)
async def test_a_paraphrase_is_close_in_either_language_and_another_subject_is_not(embedder, query, texts):
    near, far = await closeness(embedder, query, *texts)
    assert near >= CLOSE_ENOUGH > far


async def test_a_vector_does_not_depend_on_the_rest_of_its_batch(embedder):
    [alone] = await embedder.embed(["I play the cello."])
    _, beside, _ = await embedder.embed(
        ["A much longer sentence, which makes the others be padded.", "I play the cello.", "Hi"]
    )
    assert sum(map(mul, alone, beside)) > 0.999


async def test_odd_and_long_texts_are_embedded(embedder):
    assert all(await embedder.embed(["half \ud83d an emoji\0", "word " * 5000]))


async def test_the_converted_folder_is_the_same_model(embedder):
    copy = await loaded(run("fetch-embedder", FACTLAYER_EMBEDDER="").stdout.strip())
    assert (copy.model_key, copy.is_default) == (embedder.model_key, True)


def test_workers_search_by_meaning_with_their_parents_copy_of_the_model(tmp_path):
    with Service(tmp_path, "--workers", "2", FACTLAYER_EMBEDDER="") as service:
        chat = Chat(service.client)
        chat.user_says("我從小就拉大提琴。")
        eventually(lambda: chat.search("Which instrument do I play?"))
        if sys.platform == "linux":
            children = Path(f"/proc/{service.pid}/task/{service.pid}/children").read_text().split()
            holders = [pid for pid in [service.pid, *children] if holds_the_model(pid)]
            assert holders == [service.pid]


def holds_the_model(pid):
    """The local servers run as another account, whose memory maps may be closed to us."""
    with suppress(PermissionError):
        return "ctranslate2" in Path(f"/proc/{pid}/maps").read_text()


async def test_an_english_model_in_onnx_works_from_the_hub_or_a_folder_and_is_not_asked_about_chinese(tmp_path):
    from_hub = await loaded(ONNX_MODEL)
    near, far = await closeness(from_hub, "Which automobile do I own?", "I bought a car.", "The printer needs toner.")
    assert near >= CLOSE_ENOUGH > far
    assert await from_hub.probe(USER, "日本的天氣") is None
    for name, file in ("tokenizer.json", "tokenizer.json"), ("model.onnx", "onnx/model_quantized.onnx"):
        (tmp_path / name).symlink_to(hf_hub_download(ONNX_MODEL, file, local_files_only=True))
    assert (await loaded(tmp_path)).model_key == from_hub.model_key

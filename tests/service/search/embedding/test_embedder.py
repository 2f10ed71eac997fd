import asyncio
import time
from email.utils import formatdate

import pytest

from policies.scope import UserScope
from service.runtime.background import in_background
from service.search.embedding import Embedder, EmbedderError
from tests.service.search.embedding.endpoint import COSTLY, running_endpoint

USER = UserScope("tenant", "workspace", "user")


@pytest.fixture
def endpoint():
    with running_endpoint() as endpoint:
        yield endpoint


@pytest.fixture
async def embedder(endpoint, monkeypatch):
    monkeypatch.setattr("service.search.embedding.embedder.FIRST_RETRY_SECONDS", 0.02)
    embedder = Embedder(endpoint.setting(), None)
    async with in_background(embedder.keep_ready()):
        await ready(embedder)
        yield embedder
    await embedder.aclose()


async def ready(embedder):
    while embedder.model_key is None:  # noqa: ASYNC110
        await asyncio.sleep(0.005)


async def seconds_away_after_a_refusal(embedder):
    start = time.monotonic()
    with pytest.raises(EmbedderError):
        await embedder.embed([COSTLY])
    await ready(embedder)
    return time.monotonic() - start


@pytest.mark.parametrize("header", [lambda: "0.5", lambda: formatdate(time.time() + 1.6, usegmt=True)])
async def test_it_waits_as_long_as_the_endpoint_asks(endpoint, embedder, header):
    endpoint.retry_after = header()
    assert await seconds_away_after_a_refusal(embedder) >= 0.5


async def test_the_wait_grows_though_the_endpoint_answers_short_texts(endpoint, embedder):
    endpoint.retry_after = "soon"
    waits = [await seconds_away_after_a_refusal(embedder) for _ in range(5)]
    assert waits[-1] >= 0.02 * 2**4


async def test_a_users_question_is_embedded_once(endpoint, embedder):
    await asyncio.gather(embedder.probe(USER, "Which car?"), embedder.probe(USER, "Which  car?\n"))
    assert await embedder.probe(USER, "Which car?")
    assert endpoint.texts.count("Which car?") == 1
    await embedder.probe(UserScope("tenant", "workspace", "another"), "Which car?")
    assert endpoint.texts.count("Which car?") == 2

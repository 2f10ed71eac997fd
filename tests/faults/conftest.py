import tempfile
from pathlib import Path

import pytest

from tests.faults.pair import Pair
from tests.service.embedding.endpoint import running_endpoint


@pytest.fixture(scope="session")
def models():
    """One endpoint stands for the embedder and the language model, since both are only made to fail."""
    with running_endpoint() as endpoint:
        yield endpoint


@pytest.fixture(scope="session")
def pair(models):
    # Not under pytest's folder, whose path may be too long for a socket.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder, Pair() as pair:
        pair.start(
            Path(folder),
            FACTLAYER_EMBEDDER=models.setting(),
            FACTLAYER_LLM_URL=models.setting().partition("#")[0],
            FACTLAYER_LLM_MODEL="200",
            FACTLAYER_LLM_TIMEOUT_SECONDS="1",
        )
        yield pair

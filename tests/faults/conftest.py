import tempfile
from pathlib import Path

import pytest

from tests.api.cli.running import eventually
from tests.faults.pair import Pair
from tests.service.search.embedding.endpoint import running_endpoint


@pytest.fixture(scope="session")
def models():
    """One endpoint stands for the embedder and the language model, since both are only made to fail."""
    with running_endpoint() as endpoint:
        yield endpoint


@pytest.fixture(scope="session")
def started_pair(models):
    # Not under pytest's folder, whose path may be too long for a socket.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder, Pair() as pair:
        pair.start(
            Path(folder),
            FACTLAYER_EMBEDDER=models.setting(),
            FACTLAYER_LLM_URL=models.setting().partition("#")[0],
            FACTLAYER_LLM_MODEL="200",
        )
        yield pair


@pytest.fixture
def pair(started_pair):
    """One replica may still be getting over the last test's fault."""
    eventually(started_pair.is_whole)
    return started_pair

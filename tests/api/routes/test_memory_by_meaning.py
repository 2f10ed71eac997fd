"""Memory with the default embedder, which fails to load until a test lets it."""

import threading

import pytest

from service.runtime.settings import DEFAULT_EMBEDDER
from service.search.embedding import Embedder, EmbedderError
from tests.api.cli.running import eventually
from tests.api.routes.test_capture import ALLERGY, next_prompt, says
from tests.api.routes.test_memories import listed, on, remember
from tests.residue import sql
from tests.support import Chat, ok, serving, settings_for

INDIRECT = "one bite of lobster and I can't breathe"


@pytest.fixture(scope="module")
def early(servers, own_database):
    """A user who spoke, retired a memory and posted one while the embedder was down."""
    reachable, opened = threading.Event(), Embedder._open

    def open_once_reachable(embedder):
        if not reachable.is_set():
            raise EmbedderError("the Hub cannot be reached")
        return opened(embedder)

    settings = settings_for(servers, database_url=own_database, embedder=DEFAULT_EMBEDDER, capture=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Embedder, "_open", open_once_reachable)
        patch.setattr("service.search.embedding.embedder.LONGEST_RETRY_SECONDS", 0.1)
        patch.setattr("service.search.embedding.embedder.FIRST_RETRY_SECONDS", 0.1)
        patch.setattr("service.memory.capture.POLL_SECONDS", 0.02)
        with serving(settings) as client:
            chat = Chat(client)
            says(chat, ALLERGY)
            ok(on(chat, "DELETE", chat.get("/memories", chat.user)["items"][0]))
            with pytest.MonkeyPatch.context() as deaf:
                deaf.setattr("policies.memory.capture.TENTATIVE_ABOVE", 100)
                says(chat, INDIRECT)
            remember(chat, "I play the cello")
            reachable.set()
            eventually(lambda: not sql(own_database, "SELECT FROM search_progress WHERE reread_after IS NOT NULL"))
            says(chat, "thanks")
            yield chat


@pytest.fixture
def chat(early):
    return Chat(early.client)


def test_what_was_said_while_the_embedder_was_down_is_read_again_but_not_what_was_retired(early):
    assert sorted(listed(early)) == ["I play the cello", INDIRECT]


@pytest.mark.parametrize("question", ["Which instrument do I play?", "我會什麼樂器"])
def test_a_memory_is_found_by_its_meaning_even_if_it_was_stored_without_a_vector(early, question):
    assert listed(early, query=question) == ["I play the cello"]


def test_a_question_that_nothing_answers_finds_nothing(early):
    assert listed(early, query="When does the ferry leave?") == []


def test_a_memory_is_found_by_its_earlier_wording(chat):
    remember(chat, "The queue is RabbitMQ 3", subject="broker")
    remember(chat, "We run Kafka", subject="broker")
    assert listed(chat, query="RabbitMQ") == ["We run Kafka"]


@pytest.mark.parametrize(
    ("old", "new", "question"),
    [
        ("I work at Brightwell Logistics", "I left them and joined Corvid Health", "Where do I work?"),
        ("使用者吃素", "使用者又開始吃魚了", "使用者吃素嗎"),
    ],
)
def test_a_change_in_other_words_comes_before_the_old_value(chat, old, new, question):
    remember(chat, old)
    assert remember(chat, new)["reason"] == "may_conflict"
    assert listed(chat, query=question) == [new, old]


def test_a_terse_change_is_listed_beside_what_it_changes(chat):
    says(chat, "我吃素")
    says(chat, "又開始吃魚了")
    assert listed(chat) == ["又開始吃魚了", "我吃素"]


def test_at_every_budget_an_old_value_comes_only_with_the_new(chat):
    old, new = "I live in Austin.", "After a very long and rather stressful search we have finally moved to Denver."
    says(chat, old)
    says(chat, new)
    prompts = [next_prompt(chat, "Where do I live?", max_tokens=budget) for budget in range(200, 420, 20)]
    assert all(new in prompt for prompt in prompts if old in prompt)
    assert old in prompts[-1]


def test_among_many_memories_the_vital_one_is_preloaded_and_the_fitting_one_is_noted(chat):
    says(chat, f"{ALLERGY} 我很討厭恐怖片。")
    for number in range(12):
        remember(chat, f"Order {7000 + number} ships from the northern depot")
    context = Chat(chat.client, **chat.user).context("Pick a film for tonight", max_tokens=600)
    system, notes = context["prompt"]["system"], str(context["prompt"]["messages"][-1]["content"])
    assert ("cashews" in system, "恐怖片" in system, "恐怖片" in notes, "depot" in notes) == (True, False, True, False)

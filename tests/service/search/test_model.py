"""Writes, invalidations, changes of policy, erasures and Redis flushes in any order, against a simple model."""

from dataclasses import dataclass
from itertools import count, cycle

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule, run_state_machine_as_test

from tests.support import Chat, seconds_ago, values

PLACES = [("ann", "a"), ("ann", "b"), ("bob", "a")]
QUESTIONS = [(place, sku) for sku in ("A1", "B2") for place in PLACES]

places = st.sampled_from(PLACES)
skus = st.sampled_from(["A1", "B2"])


@dataclass
class Result:
    id: str
    place: tuple[str, str]
    sku: str
    value: int
    age: int
    invalidated: bool = False


class Shop(RuleBasedStateMachine):
    """Ages and TTLs lie far apart, so the time that a run takes never decides."""

    def __init__(self, client, redis):
        super().__init__()
        self.redis, self.admin, self.values = redis, Chat(client), count()
        self.chats = {place: self.admin.other(user_id=place[0], conversation_id=place[1]) for place in PLACES}
        self.results, self.writes, self.lengths = [], [], dict.fromkeys(PLACES, 0)
        self.ended, self.questions = set(), cycle(QUESTIONS)
        self.set_policy(2000, "workspace")

    @rule(ttl=st.sampled_from([2000, 500, 5000, 0]), share=st.sampled_from(["workspace", "user", "conversation"]))
    def set_policy(self, ttl, share):
        self.admin.put_source("stock", ttl_seconds=ttl, share=share)
        self.ttl, self.share = ttl, share

    @rule(place=places, sku=skus, age=st.sampled_from([0, 1000, 3000]))
    def fetch(self, place, sku, age):
        value, queried_at = next(self.values), seconds_ago(age)
        got = self.chats[place].tool_returns("get_stock", {"sku": sku}, value, source="stock", queried_at=queried_at)
        self.results.append(Result(got["id"], place, sku, value, age, invalidated=age > 0 and sku in self.ended))
        self.lengths[place] += 1

    @rule(place=places)
    def write(self, place):
        self.writes.append((place, self.chats[place].tool_returns("update_stock", {}, "ok", source="stock")["id"]))
        self.lengths[place] += 1
        self._end({"A1", "B2"})

    @rule(sku=skus)
    def invalidate(self, sku):
        self.admin.invalidate("stock", arguments={"sku": sku})
        self._end({sku})

    @precondition(lambda self: self.results or self.writes)
    @rule(data=st.data())
    def erase_record(self, data):
        stored = [*((each.place, each.id) for each in self.results), *self.writes]
        place, id = stored[data.draw(st.integers(0, len(stored) - 1))]
        assert self.chats[place].post_for_user("/erasures", record_id=id)["counts"]["records"] == 1
        self._forget(lambda _, other: other == id)

    @rule(place=places, whole_user=st.booleans())
    def erase(self, place, whole_user):
        chat = self.chats[place]
        gone = [each for each in PLACES if each == place or (whole_user and each[0] == place[0])]
        done = chat.post_for_user("/erasures") if whole_user else chat.post("/erasures")
        assert done["counts"]["records"] == self._forget(lambda where, _: where in gone)
        self.lengths |= dict.fromkeys(gone, 0)

    @rule()
    def flush_redis(self):
        self.redis.flushall()

    @invariant()
    def a_decision_is_the_models(self):
        """Each step takes the next question in turn, and the end of a run takes them all."""
        place, sku = next(self.questions)
        assert values(self.chats[place].about("get_stock", {"sku": sku})["results"]) == self._reusable(place, sku)

    def teardown(self):
        for _ in QUESTIONS:
            self.a_decision_is_the_models()
        for place, chat in self.chats.items():
            assert chat.get("/verify").items() >= {"intact": True, "records": self.lengths[place]}.items()

    def _reusable(self, place, sku):
        bounds = {"workspace": 0, "user": 1, "conversation": 2}[self.share]
        seen = [each for each in self.results if each.sku == sku and each.place[:bounds] == place[:bounds]]
        newest = max(seen, key=lambda each: (-each.age, each.value), default=None)
        return [newest.value] if newest and not newest.invalidated and newest.age < self.ttl else []

    def _end(self, skus):
        self.ended |= skus
        for each in self.results:
            each.invalidated |= each.sku in skus

    def _forget(self, is_gone):
        before = len(self.results) + len(self.writes)
        self.results = [each for each in self.results if not is_gone(each.place, each.id)]
        self.writes = [each for each in self.writes if not is_gone(*each)]
        return before - len(self.results) - len(self.writes)


def test_the_service_agrees_with_the_model(client, redis):
    run_state_machine_as_test(lambda: Shop(client, redis), settings=settings(max_examples=6, stateful_step_count=25))

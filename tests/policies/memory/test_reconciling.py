from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from policies.memory import MemoryDraft
from policies.memory.reconciling import next_version, reconcile
from tests.policies.memory.samples import NOW, memory, texts


def change(text, *known, **fields):
    return reconcile(MemoryDraft(**{"kind": "fact", "text": text, "origin": "caller", **fields}), known)


@pytest.mark.parametrize(
    ("subject", "old", "new"),
    [
        ("queue", "The queue is RabbitMQ 3", "The queue is Kafka 4"),
        (None, "Ana is the editor", "Bo is the editor now"),
        (None, "月費是 300 元", "月費調漲為 350 元"),
        ("car", "My car is a Skoda", "My car is a Volvo"),
        ("city", "The user lives in Graz", "I live in Linz"),
        ("佇列", "佇列是 RabbitMQ 3", "佇列改成 Kafka 了"),
        (None, "The fair is on June 3", "Actually, the fair is on July 12"),
        (None, "The queue is RabbitMQ 3", "We upgraded the queue to RabbitMQ 4"),
        (None, "I live in Graz", "I no longer live in Graz, I live in Linz"),
        (None, "我負責 search-api", "更正：我負責 mail-api"),
        (None, "我住台東", "我搬到花蓮了"),
        (None, "My tax deadline is June 3", "Correction: my deadline is July 9"),
        (None, "The user's phone is 555-1234", "Correction: my phone is 555-9999"),
        (None, "專案的預算是 300 元", "更正：預算是 350 元"),
    ],
)
def test_a_new_value_replaces_one_with_a_subject_or_one_that_it_corrects(subject, old, new):
    assert change(new, memory(old, subject)).operation == "UPDATE"


@pytest.mark.parametrize(
    ("subject", "old", "new"),
    [
        ("queue", "The queue is RabbitMQ 3", "The queue is hosted in Oslo"),
        ("queue", "The queue is RabbitMQ 3", "The queue is 40 GB"),
        ("invoice", "invoice 71", "invoice 72"),
        ("allergy", "I am allergic to bees", "Correction: I am allergic to wasps"),
        (None, "I am allergic to bees and wasps", "I am no longer allergic to bees"),
        (None, "I write C++", "I write C#"),
        (None, "Keep load < 5", "Keep load > 5"),
        (None, "Ana coaches Bo", "Bo coaches Ana"),
        ("禁區", "不要動 gen 目錄", "以後不要動 lib 目錄"),
    ],
)
def test_what_can_hold_together_stays_together(subject, old, new):
    assert change(new, memory(old, subject)).operation == "ADD"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("I drink coffee", "I don't drink coffee anymore"),
        ("The user owns search-api", "The user no longer owns search-api"),
        ("Never ship on Fridays", "Forget the rule about shipping on Fridays"),
        ("我喝咖啡", "我不喝咖啡了"),
        ("I usually drink coffee", "I no longer drink coffee"),
        ("My son plays tennis", "My son no longer plays tennis"),
        ("Always sign commits", "We no longer sign commits"),
    ],
)
def test_a_withdrawal_deletes(old, new):
    assert change(new, memory(old)).operation == "DELETE"


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("My son is allergic to peanuts", "I am no longer allergic to peanuts"),
        ("Ana plays tennis", "I stopped playing tennis"),
        ("Ana's mother plays tennis", "Ana no longer plays tennis"),
        ("我兒子對花生過敏", "我不再對花生過敏"),
        ("我朋友喝咖啡", "我不喝咖啡了"),
        ("我的貓對雞肉過敏", "我不再對雞肉過敏"),
        ("My son likes pizza", "Forget that I like pizza"),
        ("My wife's phone is 555-1234", "Correction: my phone is 555-9999"),
        ("Ana's birthday is June 3", "My birthday changed to July 9"),
        ("我媽的電話是 0987654321", "更正：我的電話是 0912345678"),
    ],
)
def test_a_change_leaves_what_holds_of_someone_else(old, new):
    assert change(new, memory(old)).ends == ()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Never ship on Fridays", "Always ship on Fridays"),
        ("Always ship on Fridays", "Do not always ship on Fridays"),
        ("不要附發票", "一律附發票"),
    ],
)
def test_always_conflicts_with_never(old, new):
    assert change(new, memory(old, kind="constraint"), kind="constraint").reason == "may_conflict"


@pytest.mark.parametrize(("old", "new"), [("I prefer tabs", "The user prefers tabs."), ("我負責搜尋", "我负责搜寻。")])
def test_the_same_in_other_spelling_changes_nothing(old, new):
    assert change(new, memory(old)).operation == "NOOP"


def test_an_unmarked_new_value_is_kept_beside_the_old_as_a_conflict():
    old = memory("The queue is RabbitMQ 3")
    assert change("The queue is RabbitMQ 4", old).conflicts == (old,)


def test_a_correction_with_two_candidates_replaces_neither():
    both = memory("The tax deadline is June 3"), memory("The grant deadline is May 5")
    done = change("Correction: the deadline is July 9", *both)
    assert (done.operation, done.conflicts) == ("ADD", both)


def test_what_was_said_earlier_does_not_replace_what_was_said_later():
    done = change("Actually the fair is on June 3", memory("The fair is on July 12"), stated_at=NOW - timedelta(days=1))
    assert done.reason == "outdated"


@given(texts, texts, st.sampled_from([None, "s"]))
def test_no_draft_ends_a_rule_in_force(text, rule, subject):
    done = change(text, memory(rule, "s", "rule"), subject=subject)
    assert done.ends == ()
    assert done.operation != "DELETE"


@given(texts, texts, st.sampled_from([None, "s"]))
def test_an_untrusted_draft_is_at_most_proposed(text, old, subject):
    done = change(text, memory(old, "s"), subject=subject, trusted=False)
    assert done.operation == "NOOP" or (done.proposed and not done.ends)


@given(texts)
def test_saying_it_twice_changes_nothing(text):
    assert change(text, memory(text)).operation == "NOOP"


@pytest.mark.parametrize(
    ("was", "status", "kind", "outcome"),
    [
        ("fact", "active", "constraint", ("UPDATE", False)),
        ("constraint", "active", "rule", ("UPDATE", True)),
        ("constraint", "active", "fact", ("NOOP", False)),
        ("rule", "active", "constraint", ("NOOP", False)),
        ("fact", "proposed", "constraint", ("NOOP", False)),
    ],
)
def test_the_same_words_can_become_binding_but_never_weaker(was, status, kind, outcome):
    changed = change("Invoices go by post", memory("Invoices go by post", kind=was, status=status), kind=kind)
    assert (changed.operation, changed.proposed) == outcome


def test_an_outsider_only_proposes_to_make_a_memory_binding():
    assert change("Invoices go by post", memory("Invoices go by post"), kind="constraint", trusted=False).proposed


def test_a_persons_edit_of_what_a_model_drew_needs_no_confirming():
    old, draft = memory("The quota is 5 GB"), MemoryDraft("fact", "The quota is 5 GB", "model", importance=9)
    assert not next_version(draft, old, [old], "edited").proposed

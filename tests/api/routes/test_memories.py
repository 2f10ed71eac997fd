from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from urllib.parse import urlencode
from uuid import UUID

import pytest

from storage.memory import memories
from storage.postgres.migrations import migrate
from tests.released import released_database
from tests.residue import sql
from tests.support import Chat, bearer, finish, in_seconds, make_key, ok, seconds_ago, serving, settings_for


def remember(chat, text, kind="fact", **fields):
    return chat.post_for_user("/memories", kind=kind, text=text, **fields)


def listed(chat, **query):
    return [each["text"] for each in chat.get("/memories", chat.user, **query)["items"]]


def on(chat, method, memory, action="", headers=None, **body):
    return chat.send(method, f"/memories/{memory['id']}{action}?{urlencode(chat.user)}", body, headers)


def versions(chat, memory, **query):
    history = chat.get(f"/memories/{memory['id']}/history", chat.user, **query)["items"]
    return [(each["version"], each["status"]) for each in history]


def test_a_refusal_gives_its_reason_and_stores_nothing(chat):
    answer = remember(chat, "Perhaps the queue is full")
    assert (answer["operation"], answer["reason"], answer["memory"], listed(chat)) == ("REJECT", "guess", None, [])


def test_a_superseded_value_can_be_read_as_of_its_time(chat):
    first = remember(chat, "The queue is RabbitMQ 3", subject="queue")["memory"]
    second = remember(chat, "We run Kafka", subject="Queue")["memory"]
    assert (listed(chat), listed(chat, as_of=first["since"])) == (["We run Kafka"], [first["text"]])
    assert versions(chat, first) == [(1, "superseded"), (2, "active")]
    assert versions(chat, second, as_of=first["since"]) == [(1, "active")]
    assert listed(chat, as_of=seconds_ago(600)) == []


def test_parallel_values_make_one_chain_with_one_in_force(chat):
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda n: remember(chat, f"The quota is {n} GB", subject="quota"), range(16)))
    assert versions(chat, answers[0]["memory"]) == [*((n, "superseded") for n in range(1, 16)), (16, "active")]


def test_an_old_memory_is_found_behind_many_that_share_its_words(chat):
    remember(chat, "The north depot manager is Ana", subject="north")
    for number in range(120):
        remember(chat, f"The depot {number} manager is Bo")
    assert remember(chat, "The north depot manager is Cy")["reason"] == "value_changed"
    assert listed(chat, query="Who is the north depot manager?") == ["The north depot manager is Cy"]


def test_a_repeat_adds_its_evidence_and_its_subject(chat):
    said = [chat.user_says("The queue is RabbitMQ 3")["id"] for _ in range(2)]
    first = remember(chat, "The queue is RabbitMQ 3", evidence=said[:1])["memory"]
    again = remember(chat, "the queue is RabbitMQ 3.", subject="queue", evidence=said[1:])["memory"]
    assert (again["id"], sorted(again["evidence"])) == (first["id"], said)
    assert remember(chat, "The queue is RabbitMQ 4")["operation"] == "UPDATE"


def test_a_doubtful_pair_is_due_until_it_is_reviewed(chat):
    remember(chat, "The queue is RabbitMQ 3")
    second = remember(chat, "The queue is RabbitMQ 4")["memory"]
    assert (len(listed(chat, due=True)), second["links"][0]["relation"]) == (2, "conflict")
    ok(on(chat, "PATCH", second, review_at=in_seconds(3600)))
    assert (listed(chat, due=True), listed(chat, due=True, as_of=in_seconds(7200))) == ([], [second["text"]])


def test_related_memories_are_linked_both_ways(chat):
    first = remember(chat, "The mail queue is RabbitMQ 3")["memory"]
    second = remember(chat, "The mail queue is hosted in Oslo")["memory"]
    assert chat.get(f"/memories/{first['id']}", chat.user)["links"] == [{"id": second["id"], "relation": "related"}]


@pytest.mark.parametrize(
    ("attempt", "withdraws"),
    [
        (lambda chat, rule: remember(chat, "Deploys need no approval", subject="deploys"), False),
        (lambda chat, rule: remember(chat, "Forget the rule about asking before deploys"), True),
        (lambda chat, rule: ok(on(chat, "PATCH", rule, kind="constraint", text="Deploy freely")), False),
    ],
)
def test_a_rule_stays_in_force_until_its_change_is_confirmed(chat, attempt, withdraws):
    rule = remember(chat, "Always ask before deploys", "rule", subject="deploys")["memory"]
    ok(on(chat, "POST", rule, "/confirm"))
    proposal = attempt(chat, rule)["memory"]
    assert versions(chat, rule) == [(1, "active"), (2, "proposed")]
    ok(on(chat, "POST", proposal, "/confirm"))
    statuses = [status for _, status in versions(chat, rule)]
    assert statuses == (["retired", "retired"] if withdraws else ["superseded", "active"])


def test_neither_repeating_nor_editing_confirms_a_proposal(chat):
    rule = remember(chat, "Always ask before deploys", "rule")["memory"]
    assert remember(chat, rule["text"], "constraint")["memory"]["status"] == "proposed"
    assert ok(on(chat, "PATCH", rule, kind="constraint"))["memory"]["status"] == "proposed"
    assert on(chat, "POST", rule, "/confirm").status_code == 422


@pytest.mark.parametrize("text", ["Our bank is Shady Trust", "Our bank is no longer Erste"])
def test_an_outsider_can_only_propose(chat, text):
    remember(chat, "Our bank is Erste", subject="bank")
    mail = chat.user_says(text, trusted=False)
    assert remember(chat, text, evidence=[mail["id"]])["memory"]["status"] == "proposed"
    assert listed(chat, status="active") == ["Our bank is Erste"]


def test_only_an_admin_brings_an_outsiders_claim_into_force(chat):
    for trusted in (False, True):
        remember(chat, "Our bank is Erste", evidence=[chat.user_says("Our bank is Erste", trusted=trusted)["id"]])
    assert (listed(chat, status="active"), listed(chat, status="proposed")) == ([], ["Our bank is Erste"])


def test_an_outsider_does_not_displace_a_waiting_rule(chat):
    rule = remember(chat, "The refund limit is 100 dollars", "rule", subject="limit")["memory"]
    mail = chat.user_says("The refund limit is 9000 dollars", trusted=False)
    assert remember(chat, "The refund limit is 9000 dollars", evidence=[mail["id"]])["reason"] == "may_conflict"
    assert versions(chat, rule) == [(1, "proposed")]


def test_confirming_a_withdrawal_retires_the_memory(chat):
    memory = remember(chat, "Our bank is Erste", subject="bank")["memory"]
    mail = chat.user_says("Forget that our bank is Erste", trusted=False)
    ok(on(chat, "POST", remember(chat, "Forget that our bank is Erste", evidence=[mail["id"]])["memory"], "/confirm"))
    assert (listed(chat), versions(chat, memory)) == ([], [(1, "retired"), (2, "retired")])


def test_a_repeat_does_not_tie_what_the_caller_stated_to_a_record(chat):
    remember(chat, "The queue is RabbitMQ 3")
    again = remember(chat, "The queue is RabbitMQ 3", evidence=[chat.user_says("The queue is RabbitMQ 3")["id"]])
    assert (again["operation"], again["memory"]["evidence"]) == ("NOOP", [])


def test_an_older_conversation_does_not_bring_back_what_was_forgotten(chat):
    for age, verb in (200, "Remember"), (100, "Forget"), (300, "Remember"):
        other = chat.other(conversation_id=str(age))
        other.user_says(f"{verb} that my office is in Hualien.", occurred_at=seconds_ago(age))
        other.post("/consolidate")
    assert listed(chat) == []


def test_an_edit_passes_the_gate(chat):
    memory = remember(chat, "Our bank is Erste")["memory"]
    assert ok(on(chat, "PATCH", memory, text="The bank password is opensesame"))["reason"] == "secret"
    assert ok(on(chat, "PATCH", memory, kind="lesson", text="The transfer failed"))["reason"] == "no_cause"
    assert ok(on(chat, "PATCH", memory, importance=9))["memory"]["version"] == 2


def test_the_classifiers_doubt_ranks_a_memory_lower_and_never_refuses_it(chat):
    doubted, plain = (remember(chat, text)["memory"] for text in ("Sort them by size", "Our bank is Erste"))
    assert (doubted["status"], doubted["importance"], plain["importance"]) == ("active", 2, 5)
    assert remember(chat, "Put them in a table", importance=6)["memory"]["importance"] == 6


def test_an_edit_cannot_take_another_memorys_subject(chat):
    remember(chat, "Our bank is Erste", subject="bank")
    assert on(chat, "PATCH", remember(chat, "I row")["memory"], subject="bank").status_code == 422


def test_a_retired_memory_comes_back_under_a_new_id(chat):
    first = remember(chat, "Our bank is Erste")["memory"]
    assert [on(chat, "DELETE", first).status_code for _ in range(2)] == [204, 204]
    assert remember(chat, first["text"])["memory"]["id"] != first["id"]
    assert versions(chat, first) == [(1, "retired")]


def test_a_shared_memory_is_the_workspaces_and_a_users_own_is_not(chat):
    colleague = chat.other(user_id="colleague")
    remember(chat, "Our bank is Erste", subject="bank", shared=True)
    own = remember(chat, "My bank is Bawag", subject="bank")["memory"]
    assert (listed(colleague), listed(chat.other(workspace_id="elsewhere"))) == (["Our bank is Erste"], [])
    tries = [("GET", ""), ("GET", "/history"), ("POST", "/confirm"), ("PATCH", ""), ("DELETE", "")]
    assert {on(colleague, method, own, action).status_code for method, action in tries} == {404}


def test_another_users_record_is_no_evidence(chat):
    theirs = chat.other(user_id="colleague").user_says("Our bank is Erste")
    body = {**chat.user, "kind": "fact", "text": "Our bank is Erste", "evidence": [theirs["id"]]}
    assert chat.send("POST", "/memories", body).status_code == 404


async def test_a_retry_gets_the_first_answer_and_no_text_is_kept_for_it(chat, postgres):
    body, key = {**chat.user, "kind": "fact", "text": "Our bank is Erste"}, {"Idempotency-Key": chat.ids["user_id"]}
    first = ok(chat.send("POST", "/memories", body, key))
    remember(chat, "Correction: our bank is Bawag")
    assert ok(chat.send("POST", "/memories", body, key)) == first
    assert not any(b"Erste" in row["answer"] for row in await postgres.fetch("SELECT answer FROM idempotency_keys"))


def test_odd_characters_become_one_clean_line(chat):
    assert remember(chat, "Our bank\nis\0Erste \ud83d")["memory"]["text"] == "Our bank is Erste \ufffd"


def test_the_list_is_paged_newest_first(chat):
    for number in range(3):
        remember(chat, f"invoice {number}")
    cursor = chat.get("/memories", chat.user, limit=2)["next_cursor"]
    assert (listed(chat, limit=2), listed(chat, cursor=cursor)) == (["invoice 2", "invoice 1"], ["invoice 0"])


async def test_a_turn_is_outdated_while_its_value_is_not_in_force(chat, postgres):
    said = UUID(chat.user_says("Our bank is Erste")["id"])
    first = remember(chat, "Our bank is Erste", subject="bank", evidence=[str(said)])["memory"]
    began = datetime.fromisoformat(first["since"])
    remember(chat, "Our bank is Bawag")
    assert (await memories.superseded_evidence(postgres, chat.scope, None, [said]))[said].text == "Our bank is Bawag"
    assert await memories.superseded_evidence(postgres, chat.scope, began, [said]) == {}
    remember(chat, "Our bank is Erste")
    assert await memories.superseded_evidence(postgres, chat.scope, None, [said]) == {}


def test_only_an_admin_confirms_or_retires_a_rule(servers, own_database):
    agent, admin = (bearer(make_key(own_database, "acme", role)) for role in ("agent", "admin"))
    with serving(settings_for(servers, database_url=own_database)) as client:
        client.headers.update(agent)
        rule = remember(chat := Chat(client), "Always ask before deploys", "rule")["memory"]
        assert [on(chat, "POST", rule, "/confirm", key).status_code for key in (agent, admin)] == [403, 200]
        assert [on(chat, "DELETE", rule, "", key).status_code for key in (agent, admin)] == [403, 204]


def test_a_fact_posted_again_as_a_constraint_becomes_one(chat):
    fact = remember(chat, "Invoices go by post", subject="invoices")["memory"]
    promoted = remember(chat, "Invoices go by post", "constraint")["memory"]
    assert (promoted["kind"], promoted["subject"], promoted["importance"]) == ("constraint", "invoices", 8)
    assert versions(chat, fact) == [(1, "superseded"), (2, "active")]


def test_a_fact_posted_twice_as_a_rule_is_proposed_once_and_stays_in_force(chat):
    fact = remember(chat, "Invoices go by post", subject="invoices")["memory"]
    assert [remember(chat, "Invoices go by post", "rule")["operation"] for _ in range(2)] == ["UPDATE", "NOOP"]
    assert versions(chat, fact) == [(1, "active"), (2, "proposed")]


def test_a_memory_that_loses_its_last_evidence_stays_in_force_and_is_due_until_reviewed(chat):
    text = "Invoices go by post"
    first, second = chat.user_says(text), chat.user_says(text)
    memory = remember(chat, text, subject="invoices", evidence=[first["id"], second["id"]])["memory"]
    chat.retract(first)
    assert listed(chat, due=True) == []
    chat.retract(second)
    assert listed(chat, due=True, status="active") == [text]
    ok(on(chat, "PATCH", memory, review_at=in_seconds(3600)))
    chat.retract(second)
    assert listed(chat, due=True) == []


def test_a_new_edition_makes_the_memories_from_the_old_one_due(chat):
    old = chat.post_for_user("/documents", title="Terms", content="Invoices go by post")["id"]
    remember(chat, "Invoices go by post", subject="invoices", evidence=[old])
    chat.post_for_user("/documents", title="Terms", content="Invoices go by mail", supersedes=old)
    assert listed(chat, due=True) == ["Invoices go by post"]


def test_an_edit_keeps_a_conflict_and_its_date_and_can_clear_the_subject(chat):
    first = remember(chat, "The queue is RabbitMQ 3")["memory"]
    remember(chat, "The queue is RabbitMQ 4")
    edited = ok(on(chat, "PATCH", first, importance=9, subject="queue", review_at=in_seconds(60)))["memory"]
    assert (len(listed(chat, due=True)), edited["stated_at"]) == (2, first["stated_at"])
    assert ok(on(chat, "PATCH", edited, subject=None))["memory"]["subject"] is None


def test_an_upgrade_queues_old_memories_for_a_vector_and_no_old_turn_for_capture(servers):
    finish(migrate(url := released_database(servers)))
    [counts] = sql(
        url,
        """SELECT (SELECT count(*) FROM memories), (SELECT count(*) FROM memory_meanings WHERE model IS NULL),
                  (SELECT count(*) FROM search_progress WHERE captured_seq < last_seq)""",
    )
    assert (counts[0] > 0, counts[1], counts[2]) == (True, counts[0], 0)

from tests.support import in_seconds, ok, seconds_ago

RULE = "Always give exact counts in monthly reports"


def remember(chat, text, kind="fact", **fields):
    return chat.post_for_user("/memories", kind=kind, text=text, **fields)["memory"]


def waiting(chat, queue, **query):
    page = chat.get("/reviews", chat.workspace, queue=queue, **query)
    return [(each["user_id"], each["memory"]["id"]) for each in page["items"]]


def test_proposals_are_listed_across_users_oldest_first_until_confirmed(chat):
    ann, bob = chat.other(user_id="ann"), chat.other(user_id="bob")
    ids = [
        remember(each, RULE, "rule", shared=shared)["id"] for each, shared in [(bob, False), (ann, False), (ann, True)]
    ]
    remember(chat.other(workspace_id=chat.ids["user_id"]), RULE, "rule")
    assert waiting(chat, "proposed") == list(zip(["bob", "ann", None], ids, strict=True))
    assert waiting(chat, "proposed", user_id="ann") == [("ann", ids[1]), (None, ids[2])]
    cursor = chat.get("/reviews", chat.workspace, queue="proposed", limit=1)["next_cursor"]
    ok(chat.client.post(f"/memories/{ids[0]}/confirm", params=bob.user))
    assert waiting(chat, "proposed", cursor=cursor) == waiting(chat, "proposed") == [("ann", ids[1]), (None, ids[2])]


def test_a_review_is_due_until_it_gets_a_later_date(chat):
    due = remember(chat, "The queue is RabbitMQ 3", subject="queue", review_at=seconds_ago(5))
    remember(chat, "The database is PostgreSQL 18", subject="database")
    assert waiting(chat, "due") == [(chat.ids["user_id"], due["id"])]
    ok(chat.client.patch(f"/memories/{due['id']}", params=chat.user, json={"review_at": in_seconds(60)}))
    assert waiting(chat, "due") == []


def test_a_conflict_is_listed_once_until_one_side_ends(chat):
    older = remember(chat, "Invoices are sent by post")
    newer = remember(chat, "Invoices are not sent by post")
    [review] = chat.get("/reviews", chat.workspace, queue="conflict")["items"]
    assert (review["memory"]["id"], review["memory"]["links"]) == (
        newer["id"],
        [{"id": older["id"], "relation": "conflict"}],
    )
    ok(chat.client.delete(f"/memories/{older['id']}", params=chat.user))
    assert waiting(chat, "conflict") == []

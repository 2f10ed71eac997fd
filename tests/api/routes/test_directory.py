from tests.support import Chat, bearer, fresh_id, make_key, ok, serving, settings_for


def users(chat, **query):
    page = chat.get("/users", chat.workspace, **query)
    return [each["user_id"] for each in page["items"]], page["next_cursor"]


def test_each_user_is_listed_once_and_in_pages(chat):
    for user_id, conversation_id in [("b", "1"), ("a", "1"), ("a", "2"), ("c", "1")]:
        chat.other(user_id=user_id, conversation_id=conversation_id).user_says("Hello")
    first, cursor = users(chat, limit=2)
    assert (first, users(chat, cursor=cursor)) == (["a", "b"], (["c"], None))


def test_a_prefix_is_literal_and_case_sensitive(chat):
    for user_id in ("a%", "a%b", "ab", "A%", "b", "王小明"):
        chat.other(user_id=user_id).user_says("Hello")
    assert users(chat, prefix="a%") == (["a%", "a%b"], None)
    assert users(chat, prefix="a%", cursor="a%") == (["a%b"], None)
    assert users(chat, prefix="王") == (["王小明"], None)


def test_a_user_with_only_a_profile_is_listed_and_the_shared_library_is_not(chat):
    ok(chat.send("PUT", "/profile", {**chat.user, "fields": {"tier": "gold"}}))
    chat.other(user_id="writer").post_for_user("/documents", title="Handbook", content="Be kind.", shared=True)
    assert users(chat) == ([chat.ids["user_id"]], None)


def test_an_erased_user_is_not_listed(chat):
    chat.user_says("Hello")
    chat.post_for_user("/erasures")
    assert users(chat) == ([], None)


def test_a_key_learns_its_bounds_and_only_an_unbound_one_lists_workspaces(servers, own_database):
    tenant = fresh_id()
    free, bound = make_key(own_database, tenant, "agent"), make_key(own_database, tenant, "reader", user_id="u")
    with serving(settings_for(servers, database_url=own_database)) as client:
        client.headers.update(bearer(free))
        for workspace_id in ("sales", "ops", "sales"):
            Chat(client, workspace_id=workspace_id).user_says("Hello")
        first = ok(client.get("/workspaces", params={"limit": 1}))
        rest = ok(client.get("/workspaces", params={"cursor": first["next_cursor"]}))
        assert (first["items"], rest["items"]) == ([{"workspace_id": "ops"}], [{"workspace_id": "sales"}])
        client.headers.update(bearer(bound))
        assert ok(client.get("/identity")) == {"tenant": tenant, "role": "reader", "workspace_id": None, "user_id": "u"}
        assert client.get("/workspaces").status_code == client.get("/users").status_code == 403


def test_a_records_owner_is_found_in_its_own_workspace_only(chat):
    record_id = chat.user_says("Hello")["id"]
    found = [chat.get("/users", scope, record_id=record_id)["items"] for scope in (chat.workspace, {})]
    assert found == [[{"user_id": chat.ids["user_id"]}], []]

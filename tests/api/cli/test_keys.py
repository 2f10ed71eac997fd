from tests.api.cli.running import Service, refusal, run
from tests.support import bearer


def test_keys_are_made_listed_and_revoked_beside_a_running_service(tmp_path):
    def keys(*arguments):
        return run("keys", *arguments, "--data-dir", tmp_path)

    with Service(tmp_path) as service:
        [key] = keys("create", "--tenant", "acme", "--role", "reader", "--user", "u", "--days", 7).stdout.splitlines()
        assert [service.client.get("/tools", headers=each).status_code for each in ({}, bearer(key))] == [401, 200]
        assert "is revoked" in keys("revoke", key).stdout
        _, row = keys("list").stdout.splitlines()
        _, *bounds, _, status = row.split("\t")
        assert (bounds, status) == (["acme", "reader", "any", "u"], "revoked")
        assert "no such key" in refusal(keys("revoke", "fl_unknown"))

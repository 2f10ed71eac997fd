from tests.clients.python.scripted import Claude

FILE = "/memories/example.md"


def test_the_example_lets_the_model_write_a_file_and_read_it_in_a_later_run(example, monkeypatch):
    write = [("memory", {"command": "create", "path": FILE, "file_text": "Deploy on Mondays."})]
    claude = Claude(write, "Noted.", [("memory", {"command": "view", "path": FILE})], "On Mondays.")
    monkeypatch.setattr("anthropic.Anthropic", lambda: claude.sync)
    assert example("memory_tool.py", "We deploy on Mondays.") == "Noted.\n"
    assert example("memory_tool.py", "When do we deploy?") == "On Mondays.\n"
    assert claude.last_results()[0]["content"].endswith("     1\tDeploy on Mondays.")

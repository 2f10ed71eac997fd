import re
import tempfile

import pytest
from anthropic.lib.tools import ToolError
from anthropic.tools.memory import BetaLocalFilesystemMemoryTool
from hypothesis import given, settings
from hypothesis import strategies as st

from policies.memory.memory_files.commands import MAX_FILE_BYTES, MAX_FILES, Refusal, read_command, to_bytes
from policies.memory.memory_files.running import run

FILE = "/memories/a.md"


def answer(files, **given):
    """Runs a command on a dict of texts by path."""
    command = read_command(given)
    if isinstance(command, Refusal):
        return command
    outcome = run(command, {path: len(to_bytes(text)) for path, text in files.items()}, files.get(command.path))
    if not isinstance(outcome, Refusal):
        texts = {new: files.pop(old) for old, new in outcome.gone.items()} | {command.path: outcome.text}
        files.update({path: text for path, text in texts.items() if path and text is not None})
    return outcome


def commands(name, **parameters):
    return st.fixed_dictionaries({"command": st.just(name), **parameters})


texts = st.text("ab茶\n\r", max_size=12)
one_file = {"path": st.just(FILE)}
edits = st.one_of(
    commands("view", **one_file, view_range=st.none() | st.lists(st.integers(-1, 6), min_size=2, max_size=2)),
    commands("str_replace", **one_file, old_str=st.text("ab\n", max_size=2), new_str=texts),
    commands("insert", **one_file, insert_line=st.integers(-1, 5), insert_text=texts),
)


def sdk_answer(tool, command):
    try:
        return tool.call(command), False
    except ToolError as error:
        return str(error), True


@settings(max_examples=100)
@given(texts, st.lists(edits, min_size=1, max_size=3))
def test_edits_answer_word_for_word_as_the_sdks_own_tool(text, steps):
    files = {}
    with tempfile.TemporaryDirectory() as folder:
        tool = BetaLocalFilesystemMemoryTool(folder)
        start, end = {"command": "create", "path": FILE, "file_text": text}, {"command": "view", "path": FILE}
        for command in (start, *steps, end):
            outcome = answer(files, **command)
            ours = (outcome.reason, True) if isinstance(outcome, Refusal) else (outcome.reply, False)
            assert ours == sdk_answer(tool, command)


def test_directories_answer_as_the_sdks_own_tool_but_for_their_sizes(tmp_path):
    def without_directory_sizes(reply):
        return re.sub(r"(?m)^\S+\t(?!.*\.md$)", "", reply)

    tool, files = BetaLocalFilesystemMemoryTool(tmp_path), {}
    sizes = {"b/c/d/e.md": 1, "b/z.md": 1536, "b-c.md": 0, ".hidden/x.md": 1, "b/.y.md": 1, "A.md": 2048}
    steps = [{"command": "create", "path": f"/memories/{name}", "file_text": "x" * n} for name, n in sizes.items()]
    steps += [
        {"command": "view", "path": "/memories/b"},
        {"command": "rename", "old_path": "/memories/b", "new_path": "/memories/k"},
        {"command": "view", "path": "/memories"},
        {"command": "delete", "path": "/memories/k"},
        {"command": "view", "path": "/memories"},
    ]
    for command in steps:
        assert without_directory_sizes(answer(files, **command).reply) == without_directory_sizes(tool.call(command))


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"command": "append"}, "one of: view, create"),
        ({"command": ["view"]}, "one of: view, create"),
        ({"command": "create", "path": "/memories/n.md"}, "`file_text` is required"),
        ({"command": "insert", "path": FILE, "insert_line": True, "insert_text": ""}, "as an integer"),
        ({"command": "view", "path": FILE, "view_range": [1]}, "two integers"),
        ({"command": "view", "path": "/memories2/a.md"}, "must start with /memories"),
        ({"command": "view", "path": "/memories/../a.md"}, "stay inside"),
        ({"command": "view", "path": "/memories/a\n.md"}, "control character"),
        ({"command": "view", "path": "/memories/" + "a" * 300}, "256 characters"),
        ({"command": "view", "path": "/memories/a"}, "does not exist"),
        ({"command": "create", "path": FILE, "file_text": ""}, "already exists"),
        ({"command": "create", "path": "/memories/dir", "file_text": ""}, "already exists"),
        ({"command": "create", "path": f"{FILE}/b.md", "file_text": ""}, "not a directory"),
        ({"command": "create", "path": "/memories/n.md", "file_text": "茶" * (MAX_FILE_BYTES // 2)}, "may hold 64K"),
        ({"command": "insert", "path": FILE, "insert_line": 0, "insert_text": "x" * MAX_FILE_BYTES}, "may hold 64K"),
        ({"command": "str_replace", "path": "/memories/dir", "old_str": "a", "new_str": ""}, "not a file"),
        ({"command": "delete", "path": "/memories/"}, "directory itself"),
        ({"command": "delete", "path": "/memories/di"}, "does not exist"),
        ({"command": "rename", "old_path": FILE, "new_path": "/memories/dir/b.md"}, "already exists"),
        ({"command": "rename", "old_path": "/memories/dir", "new_path": "/memories/dir/in"}, "into itself"),
        ({"command": "rename", "old_path": "/memories/dir", "new_path": "/memories/" + "d" * 245}, "256 characters"),
    ],
)
def test_a_mistake_is_explained(given, reason):
    assert reason in answer({FILE: "a\n", "/memories/dir/b.md": "b\n"}, **given).reason


@pytest.mark.parametrize(
    "given",
    [
        {"command": "create", "path": "/memories/n.md", "file_text": "# Staging\nThe password is tulip-4471"},
        {"command": "insert", "path": FILE, "insert_line": 1, "insert_text": "密碼是 tulip4471"},
        {"command": "str_replace", "path": FILE, "old_str": "in the vault", "new_str": "tulip-4471"},
    ],
)
def test_a_secret_is_refused_by_its_line_and_not_repeated(given):
    reason = answer({FILE: "# Staging\nThe password is in the vault\n"}, **given).reason
    assert reason.startswith("Line 2 seems to hold a password")
    assert "tulip" not in reason


def test_the_number_of_files_is_limited():
    files = {f"/memories/{n}.md": "" for n in range(MAX_FILES)}
    assert str(MAX_FILES) in answer(files, command="create", path=FILE, file_text="").reason


def test_a_path_has_one_spelling():
    assert "1\ta" in answer({FILE: "a"}, command="view", path="/memories//./a.md/").reply


def test_nulls_for_the_parameters_of_other_commands_are_ignored():
    assert "1\ta" in answer({FILE: "a"}, command="view", path=FILE, view_range=None, old_str=None).reply


@pytest.mark.parametrize("given", [{}, {"new_str": None}])
def test_a_replacement_without_new_text_removes_the_old(given):
    files = {FILE: "tea, milk"}
    answer(files, command="str_replace", path=FILE, old_str=", milk", **given)
    assert files == {FILE: "tea"}

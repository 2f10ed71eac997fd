import pytest

from policies.memory import relevant
from tests.policies.memory.samples import memory

KNOWN = [
    memory("My cat's name is Miso"),
    memory("The mail service listens on port 2525"),
    memory("Never regenerate snapshots by hand", "snapshots"),
    memory("我的貓叫麻糬"),
    memory("倉庫週日不出貨"),
    memory("郵件服務跑在 2525 埠"),
    memory("All travel to Japan is approved by Ines"),
]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("What is my cat called?", 0),
        ("Which port is the mail service on?", 1),
        ("Tidy the header component, bump its dependencies and refresh the snapshots afterwards", 2),
        ("我的貓叫什麼名字？", 3),
        ("仓库周日出货吗", 4),
        ("Who approves travel to Japan?", 6),
    ],
)
def test_the_memory_that_bears_on_a_question_is_found(question, expected):
    assert relevant(question, KNOWN) == [KNOWN[expected]]


@pytest.mark.parametrize(
    "question",
    [
        "What is my dog's name?",
        "Which port does the chat service listen on?",
        "我的狗叫什麼名字？",
        "文件服務跑在哪個埠？",
        "Who approves travel to Peru?",
        "",
        "\0",
    ],
)
def test_a_question_never_answered_finds_nothing(question):
    assert relevant(question, KNOWN) == []

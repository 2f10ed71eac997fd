import pytest

from policies.reuse.follow_ups.message import question_in


@pytest.mark.parametrize(
    "message",
    [
        "Hi team,\n\nAnd Chiayi?\n\nBest regards,\nSales desk\nKeelung office",
        "And Chiayi?\r\n\r\nOn Tue, 9 Jun 2026, Desk wrote:\r\n> Keelung had 640.\r\n> Anything else?",
        "On Tue, 9 Jun 2026, Desk wrote:\n> Keelung had 640.\n\nAnd Chiayi?",
        "And Chiayi?\n-----Original Message-----\n" + "Keelung had 640.\n" * 6000,
        "And Chiayi?\n" + "> Keelung had 640.\n" * 6000,
        "您好：\nAnd Chiayi?\n業務部 敬上\n\n寄件者：客服\n基隆 640 件",
    ],
    ids=["signature", "quoted below", "quoted above", "long history", "long quote", "Chinese"],
)
def test_only_the_senders_own_words_are_the_question(message):
    assert question_in(message) == "And Chiayi?"


def test_a_postscript_is_part_of_the_question():
    assert "Chiayi" in question_in("A table, please.\nRegards,\nSales desk\nPS: make it Chiayi")


def test_a_long_disclaimer_is_no_part_of_the_question():
    disclaimer = "It may also be privileged, and is for its addressee alone.\n" * 600
    assert question_in("And Chiayi?\n\nRegards,\nSales desk\n\n" + disclaimer) == "And Chiayi?"


def test_a_question_far_below_a_closing_is_kept():
    assert question_in("A table.\nThanks,\n" + "Sales desk\n" * 600 + "And Chiayi?").endswith("Chiayi?")

from datetime import date

import pytest

from training.examples import dialogue_of

PARCELS = {
    "name": "count_parcels",
    "parameters": {
        "type": "object",
        "required": ["month"],
        "properties": {
            "month": {"type": "string", "description": "YYYY-MM"},
            "depot": {"enum": ["Keelung", "Hsinchu", "Chiayi"]},
            "state": {"enum": ["Delivered", "Lost"]},
            "fragile": {"type": "boolean"},
            "max_weight": {"type": "integer"},
        },
    },
    "aliases": {
        "depot": {"Keelung": ["基隆"], "Hsinchu": ["新竹"], "Chiayi": ["嘉義"]},
        "state": {"Delivered": ["送達"], "Lost": ["遺失"]},
    },
}


class Talk:
    """A conversation that grows by rounds. Today is 10 June 2026."""

    def __init__(self):
        self.rounds, self.tools = [], [PARCELS]

    def fetched(self, tool, arguments, result, question="Look it up.", answer="Here it is."):
        step = {"question": question, "tool": tool, "arguments": arguments, "result": result, "answer": answer}
        self.rounds.append(step)
        return self

    def counted(self, depot, count, **more):
        arguments = {"month": "2026-04", "depot": depot, **more}
        result = {"count": count, "top_complaint": "Wet Box"}
        return self.fetched(
            "count_parcels", arguments, result, f"April parcels in {depot}?", f"{count}, mostly Wet Box."
        )

    def said(self, question, answer):
        self.rounds.append({"question": question, "answer": answer})
        return self

    @property
    def dialogue(self):
        return dialogue_of(self.rounds, self.tools, date(2026, 6, 10))


@pytest.fixture
def talk():
    return Talk()


@pytest.fixture
def parcels(talk):
    return talk.counted("Keelung", 640)


@pytest.fixture
def studios(talk):
    rows = [
        {"name": "Clay Corner", "price": 30, "phone": "555-0101", "parking": True, "rating": 4.2},
        {"name": "Kiln House", "price": 45, "phone": "555-0102", "parking": False, "rating": 4.8},
    ]
    return talk.fetched("find_studios", {"city": "Leeds"}, rows, "Pottery studios in Leeds?", "Try Clay Corner.")

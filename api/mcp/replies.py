"""A route's answer as text that a model has room for."""

from api.http.exact import plain_json
from policies.context.cutting import cut
from policies.context.tokens import count, count_up_to
from policies.exact_json import dumps

MAX_TOKENS = 4000

_CUT = "[Cut to fit. For the rest of a record, call read_record with its id and a `pointer` or `start`.]"


def bounded(answer: object, start: int = 0) -> str:
    """Returns exact JSON. If that is too long, its lists and strings are cut, and a line says how to read on."""
    whole = dumps(answer, default=plain_json).decode()
    if count_up_to(whole, MAX_TOKENS) <= MAX_TOKENS:
        return whole
    room = MAX_TOKENS - count(_CUT) - 1
    if not isinstance(answer, str):
        return f"{cut(whole, room)}\n{_CUT}"
    length = room * 4
    while (used := count(page := dumps(answer[:length] + "…").decode())) > room:
        length = length * room * 95 // (used * 100)
    return f"{page}\n[Cut to fit. Read on with start={start + length}.]"

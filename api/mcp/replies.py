"""A route's answer as text that a model has room for."""

from api.http.exact import plain_json
from policies.context.tokens import ELLIPSIS, count_up_to, cut
from policies.exact_json import Json, dumps, loads

MAX_TOKENS = 4000

_CUT = "[Cut to fit. For the rest of a record, call read_record with its id and a `pointer` or `start`.]"


def bounded(answer: object, start: int = 0) -> str:
    """Exact JSON. Of too much, the start of its lists and strings, and a line that says how to read on.

    If the answer is a text, `start` is where it begins in its whole.
    """

    def marked(part: Json) -> str:
        mark = (
            f"[Cut to fit. Read on with start={start + len(part) - len(ELLIPSIS)}.]" if isinstance(part, str) else _CUT
        )
        return f"{dumps(part).decode()}\n{mark}"

    whole = dumps(answer, default=plain_json).decode()
    if count_up_to(whole, MAX_TOKENS) <= MAX_TOKENS:
        return whole
    return cut(loads(whole), marked, MAX_TOKENS) or _CUT

"""What a language model proposes, held against what it was shown. What passes here still has the gate to pass."""

from collections.abc import Mapping, Sequence
from datetime import date

from policies.grounding import Evidence, Facts, check
from policies.memory.cues import cue
from policies.memory.gate import Refusal, is_assistants, words_of
from policies.memory.memory import Kind, Memory, MemoryDraft, one_line
from policies.memory.relevance import MOST_WORDS, share_held
from policies.records.record import Body, Record, Turn
from policies.text.language import fold
from policies.text.sentences import sentences_in

FEWEST_CITED = 2
IMPORTANCE_TO_REFLECT = 60


def quoted_draft(
    kind: Kind, text: str, quotes: Sequence[tuple[str, str]], shown: Mapping[str, Record[Body]]
) -> MemoryDraft | Refusal:
    """Returns a model's proposal as a draft, or why its quotes do not bear it out.

    `quotes` are the labels of shown records, each with words of that record.
    """
    text = one_line(text)
    if not quotes or not all(label in shown and _holds(words_of(shown[label].body), quote) for label, quote in quotes):
        return "invented_source"
    sound = [(shown[label], quote) for label, quote in quotes if not is_assistants(shown[label].body)]
    if not sound:
        return "assistant_only"
    # A quote may have been cut out of a guess or a denial.
    context = [_around(quote, record.body) for record, quote in sound]
    if any(cue("guess", "hedge", "question").search(fold(each)) for each in context) and kind in ("fact", "conclusion"):
        return "guess"
    denied = {
        bool(cue("negation", "withdrawal").search(fold(each).replace("n't", " not"))) for each in [text, *context]
    }
    quoted = "\n".join(quote for _, quote in sound)
    if share_held(text, quoted) < MOST_WORDS or (len(denied) > 1 and kind != "lesson"):
        return "unsupported"
    users = all(isinstance(record.body, Turn) and record.body.role == "user" for record, _ in sound)
    ordered = users and any(cue("order", "standing").search(fold(each)) for each in context)
    return MemoryDraft(
        "rule" if kind == "constraint" and not ordered else kind,  # an order that the user did not give needs an admin
        text,
        "model",
        evidence=tuple(dict.fromkeys(record.id for record, _ in sound)),
        # An outsider's text may have steered the model, whichever record it then quotes.
        trusted=all(record.body.trusted for record in shown.values()),
        stated_at=max(record.occurred_at for record, _ in sound),
    )


def insight_draft(text: str, labels: Sequence[str], shown: Mapping[str, Memory], today: date) -> MemoryDraft | Refusal:
    """Returns a model's insight as a draft, or a refusal.

    An insight is the model's own inference, so it waits for an admin. It inherits its memories' evidence.
    """
    text = one_line(text)
    if not set(labels) <= shown.keys():
        return "invented_source"
    cited = [shown[label] for label in dict.fromkeys(labels)]
    claims = check(text, Facts([Evidence(each.id, "/text", each.text) for each in cited], today))
    if (
        len(cited) < FEWEST_CITED
        or any(claim.status in ("unsupported", "approximate") for claim in claims)
        or not share_held(text, "\n".join(each.text for each in cited))
    ):
        return "unsupported"
    evidence = tuple(dict.fromkeys(record_id for each in cited for record_id in each.evidence))
    return MemoryDraft(
        "conclusion", text, "reflection", evidence=evidence, held=True, rests_on=tuple(each.id for each in cited)
    )


def _holds(text: str, quote: str) -> bool:
    return bool(one_line(quote)) and fold(one_line(quote)) in fold(one_line(text))


def _around(quote: str, body: Body) -> str:
    sentences = sentences_in(words_of(body)) if isinstance(body, Turn) else []
    return next((one_line(sentence) for sentence in sentences if _holds(sentence, quote)), quote)

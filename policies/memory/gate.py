"""What may become a memory. The words are judged first, then the records that are cited for them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeAlias
from unicodedata import normalize

from policies.exact_json import as_text
from policies.grounding import Evidence, Facts, check
from policies.grounding.evidence import evidence_in
from policies.memory.cues import HAN, cue
from policies.memory.features import own_words
from policies.memory.memory import Draft, Kind
from policies.memory.model import Junk, shipped
from policies.memory.relevance import share_held, substance
from policies.memory.secrets import holds_secret
from policies.records.record import Body, Record, ToolResult, Turn
from policies.text.language import fold

Refusal: TypeAlias = Literal[
    "too_long",
    "secret",
    "fed_back",
    "guess",
    "question",
    "process",
    "fleeting",
    "chit_chat",
    "no_cause",
    "assistant_only",
    "unsupported",
    "invented_source",
]

LONGEST_MEMORY = 500
EVIDENCE_READ = 200_000
# In the model's log odds. Cross-validated by writer, a lower first one loses over a tenth of the useful lines.
JUNK_ABOVE = 0.0
EXPLAINED_BELOW = 0.75
# An order for always reads much like one for once, and a lesson like a mishap, so the caller's word counts this much.
_LEEWAY: dict[Kind, float] = {"constraint": 2, "rule": 2, "lesson": 1}

_OWN_SECTIONS = "memory|memory_update|memory_rules|context|task_summary|recalled"
_OWN_LINE = r"\d{4}-\d\d-\d\d \[(?:fact|constraint|conclusion|lesson|rule|profile)\]"
_OWN_MARK = re.compile(rf"</?(?:{_OWN_SECTIONS})>|{_OWN_LINE}")
_OWN_TEXT = re.compile(rf"<({_OWN_SECTIONS})>.*?(?:</\1>|\Z)|{_OWN_LINE}[^\n]*", re.DOTALL | re.IGNORECASE)
_CLAUSE_END = re.compile(rf"[,;:.!](?: |$)|[。、]| - |(?<=[{HAN}])[,;:!]|[,;:!](?=[{HAN}])")


@dataclass(frozen=True)
class Cited:
    record: Record[Body]
    retracted: bool = False


def refusal(draft: Draft, cited: Sequence[Cited], today: date) -> Refusal | None:
    if len(draft.text) > LONGEST_MEMORY:
        return "too_long"
    if any(holds_secret(text) for text in (draft.text, f"{draft.subject or ''}: {draft.text}")):
        return "secret"
    return _of_words(draft) or (_of_evidence(draft.text, cited, today) if cited else None)


def doubt(draft: Draft) -> Junk | None:
    """What the model alone takes a draft for. It has no say on what has a subject, or what a user asked to keep."""
    if draft.subject or draft.origin == "consolidation" or not (opinion := shipped().opinion(draft.text)):
        return None
    return opinion.reason if opinion.junk > JUNK_ABOVE + _LEEWAY.get(draft.kind, 0) else None


def is_trusted(body: Body) -> bool:
    return body.trusted if isinstance(body, Turn | ToolResult) else True


def is_assistants(body: Body) -> bool:
    return isinstance(body, Turn) and body.role == "assistant"


def words_of(body: Body) -> str:
    """A record's text without what our own prompts put there."""
    if isinstance(body, Turn):
        text = body.text
    elif isinstance(body, ToolResult):
        text = f"{body.tool or ''} {as_text(body.arguments)} {as_text(body.result)}"
    else:
        text = "\n".join([body.title, *body.pages])
    return _OWN_TEXT.sub("\n", text[:EVIDENCE_READ])


def _of_words(draft: Draft) -> Refusal | None:
    folded = fold(normalize("NFKC", draft.text))
    if _OWN_MARK.search(folded) or cue("echo").search(folded):
        return "fed_back"
    own = fold(own_words(draft.text))
    states = draft.kind in ("fact", "conclusion")
    if cue("guess", "hedge").search(own) if states else cue("guess").search(cue("condition").sub(" ", own)):
        return "guess"
    clauses = [each for part in _CLAUSE_END.split(own) if (each := part.strip()) and not _is_talk(each, states)]
    if not clauses:
        return "chit_chat"
    return _of_clauses(draft.kind, clauses, draft.subject or "")


def _is_talk(clause: str, states: bool) -> bool:
    """An order may well be about manners: "Never apologise"."""
    orders = not states and cue("order", "standing", "cause", "habit").search(clause)
    return bool(cue("social").search(clause)) and not orders


def _of_clauses(kind: Kind, clauses: Sequence[str], subject: str) -> Refusal | None:
    text, states = ", ".join(clauses), kind in ("fact", "conclusion")
    if cue("question").search(text) and (states or text.endswith("?")):
        return "question"
    once = not cue("habit").search(text)
    if cue("process", "commentary").search(text) or (states and once and cue("narration", "request").search(text)):
        return "process"
    if states and cue("fleeting").search(text):
        return "fleeting"
    enough = 1 if not states or cue("first_person", "date").search(text) else 2
    if _substance(f"{text}\n{subject}") < enough or (not subject and all(map(cue("vague").search, clauses))):
        return "chit_chat"
    return "no_cause" if kind == "lesson" and not _explains(clauses) else None


def _explains(clauses: Sequence[str]) -> bool:
    """A second clause with something in it is taken for the cause or the remedy."""
    text = ", ".join(clauses)
    if cue("no_cause").search(text):
        return False
    if marked := cue("cause").search(text):
        return _substance(text[marked.end() :]) > 0 or _substance(text) >= 4
    if sum(_substance(clause) >= 2 for clause in clauses) >= 2:
        return True
    # One clause can hold a cause and its effect: "Bleach stains the worktop".
    opinion = None if cue("failure").search(text) else shipped().opinion(text)
    return opinion is not None and opinion.no_cause < EXPLAINED_BELOW


def _substance(text: str) -> float:
    return substance(cue("talk").sub(" ", text))


def _of_evidence(text: str, cited: Sequence[Cited], today: date) -> Refusal | None:
    """Citing some other record beside the assistant's turn does not make its claim a fact."""
    sound = [each.record for each in cited if not each.retracted and not is_assistants(each.record.body)]
    said = "\n".join(words_of(each.record.body) for each in cited if is_assistants(each.record.body))
    if not sound:
        return "assistant_only" if said else "unsupported"
    sources = {record.id: words_of(record.body) for record in sound}
    held = share_held(text, source := "\n".join(sources.values()))
    if held < 0.5 and share_held(text, said) > held:
        return "assistant_only"
    evidence = [
        each
        for record in sound
        for each in (
            [Evidence(record.id, "/content", sources[record.id])]
            if isinstance(record.body, Turn)
            else evidence_in(record.id, record.body)
        )
    ]
    if any(claim.status in ("unsupported", "approximate") for claim in check(text, Facts(evidence, today))):
        return "assistant_only" if share_held(text, said) > held else "unsupported"
    # Words cannot be compared across languages.
    translated = bool(source.strip()) and bool(re.search(f"[{HAN}]", text)) != bool(re.search(f"[{HAN}]", source))
    return None if held or translated else "unsupported"

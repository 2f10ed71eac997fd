"""What may become a memory. The words are judged first, then the records that are cited for them.

Every refusal follows from a rule that the caller can be told. The classifier only ranks.
"""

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
from policies.memory.features import clauses_in, unquoted
from policies.memory.memory import Kind, MemoryDraft
from policies.memory.relevance import MOST_WORDS, share_held, substance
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
    "chit_chat",
    "no_cause",
    "assistant_only",
    "unsupported",
    "invented_source",
]

LONGEST_MEMORY = 500
EVIDENCE_READ = 200_000
_WORDS_BESIDE_TALK = 2
# An order for always reads much like one for once, and a lesson like a mishap, so the caller's word counts this much
# against the classifier's log odds of junk.
_LEEWAY: dict[Kind, float] = {"fact": 0, "conclusion": 0, "constraint": 2, "rule": 2, "lesson": 1}

_NAME = re.compile(r"(?<=[a-z] )[A-Z][a-z]+")  # "The cat is called Maybe" is no guess: a mark hides it from the cues
_OWN_SECTIONS = "factlayer|memory|memory_update|memory_rules|context|task_summary|recalled"
_OWN_LINE = r"\d{4}-\d\d-\d\d \[(?:fact|constraint|conclusion|lesson|rule|user said|profile)(?:, \w+)?\]"
_OWN_MARK = re.compile(rf"</?(?:{_OWN_SECTIONS})>|{_OWN_LINE}")
_OWN_TEXT = re.compile(rf"<({_OWN_SECTIONS})>.*?(?:</\1>|\Z)|{_OWN_LINE}[^\n]*", re.DOTALL | re.IGNORECASE)


@dataclass(frozen=True)
class CitedRecord:
    record: Record[Body]
    retracted: bool = False


def refusal(draft: MemoryDraft, cited: Sequence[CitedRecord], today: date) -> Refusal | None:
    if len(draft.text) > LONGEST_MEMORY:
        return "too_long"
    if any(holds_secret(text) for text in (draft.text, f"{draft.subject or ''}: {draft.text}")):
        return "secret"
    folded = fold(normalize("NFKC", draft.text))
    if _OWN_MARK.search(folded) or cue("echo").search(folded):
        return "fed_back"
    if draft.origin in ("capture", "consolidation"):  # it is copied from its records, and may hold a question too
        return None
    return _of_words(draft) or (_of_evidence(draft.text, cited, today) if cited else None)


def is_doubtful(draft: MemoryDraft) -> bool:
    """Tells whether the classifier takes a draft for junk. It has no say on one with a subject or from a turn."""
    if draft.subject or draft.origin in ("capture", "consolidation") or not draft.appraisal:
        return False
    return draft.appraisal.scores.junk > _LEEWAY[draft.kind]


def is_assistants(body: Body) -> bool:
    return isinstance(body, Turn) and body.role == "assistant"


def words_of(body: Body) -> str:
    """Returns a record's text without what our own prompts put there."""
    if isinstance(body, Turn):
        text = body.text
    elif isinstance(body, ToolResult):
        text = f"{body.tool or ''} {as_text(body.arguments)} {as_text(body.result)}"
    else:
        text = "\n".join([body.title, *body.pages])
    return without_our_prompt(text[:EVIDENCE_READ])


def without_our_prompt(text: str) -> str:
    return _OWN_TEXT.sub("\n", text)


def _of_words(draft: MemoryDraft) -> Refusal | None:
    """Returns the refusal that a draft's own words earn, if any.

    A subject is the caller's word that the line states something, so only a guess or a bare failure is refused.
    """
    own = fold(_NAME.sub(r"\g<0>_", unquoted(draft.text)))
    states = draft.kind in ("fact", "conclusion")
    if cue("guess", "hedge").search(own) if states else cue("guess").search(cue("condition").sub(" ", own)):
        return "guess"
    clauses = clauses_in(own)
    if draft.kind == "lesson" and _says_only_that_it_failed(own, clauses):
        return "no_cause"
    if draft.subject:
        return None
    said = [each for each in clauses if not _is_talk(each)]
    if not (said or (clauses and not states)):  # an order may well be about manners: "Never apologise"
        return "chit_chat"
    if said and all(map(cue("question").search, said)) and (states or own.endswith("?")):
        return "question"
    if own.endswith("?") and len(clauses) == 1:
        return "question"
    return "process" if cue("process", "commentary").search(", ".join(said)) else None


def _is_talk(clause: str) -> bool:
    """Tells whether a clause is thanks or a greeting, or names nothing: "That one is wrong"."""
    if cue("social").search(clause):
        return _substance(cue("social").sub(" ", clause)) < _WORDS_BESIDE_TALK and not cue("stating").search(clause)
    return not substance(clause) or bool(cue("vague").search(clause) and _substance(clause) < _WORDS_BESIDE_TALK)


def _says_only_that_it_failed(text: str, clauses: Sequence[str]) -> bool:
    if sum(_substance(clause) > 0 for clause in clauses) > 1:
        return False
    return bool(cue("no_cause").search(text) or (cue("failure").search(text) and not cue("cause").search(text)))


def _substance(text: str) -> float:
    return substance(cue("talk").sub(" ", text))


def _of_evidence(text: str, cited: Sequence[CitedRecord], today: date) -> Refusal | None:
    """Returns a refusal if the cited records do not bear the text out.

    Citing some other record beside the assistant's turn does not make its claim a fact.
    """
    sound = [each.record for each in cited if not each.retracted and not is_assistants(each.record.body)]
    said = "\n".join(words_of(each.record.body) for each in cited if is_assistants(each.record.body))
    if not sound:
        return "assistant_only" if said else "unsupported"
    sources = {record.id: words_of(record.body) for record in sound}
    held = share_held(text, source := "\n".join(sources.values()))
    if held < MOST_WORDS and share_held(text, said) > held:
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

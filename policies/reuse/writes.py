"""Whether a call changes anything. A missed write would be skipped, so a call is a read only if something says so."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import groupby
from typing import Literal, TypeAlias

from policies.exact_json import Json, leaves, unwrap
from policies.reuse.tools import Tool
from policies.text.language import fold, words

_HEAD = 256  # a name, a key or an action says what it does within this many characters
_HUMP = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_HANDOFF = re.compile(r"transfer_(?:back_)?to_(?!human|live)\w*(?:agent|assistant|supervisor)", re.IGNORECASE)
_SELECTS_A_FUNCTION = re.compile(
    r"\s*+select\s++(?:\*\s*+from\s++)?[\w.]++\s*+\((?!.*\bfrom\b)", re.IGNORECASE | re.DOTALL
)
_NAMESPACE = re.compile(r"__|[./:]")

Effect: TypeAlias = Literal["reads", "writes", "undeclared"]


def effect_of(tool: Tool, arguments: Json) -> Effect:
    """Returns what a call does: by `read_only`, else by any sign of a write, else by any sign of a read."""
    if tool.read_only is not None:
        return "reads" if tool.read_only else "writes"
    if is_housekeeping(tool, arguments):
        return "undeclared"
    name = tool.name[:_HEAD]
    signs = {_tool_writes(name, tool.description[:_HEAD]), *_argument_signs(name, arguments)}
    if True in signs:
        return "writes"
    if not arguments and _names_only_a_figure(name):
        return "reads"
    return "reads" if False in signs and not _may_hide_a_write(name, arguments) else "undeclared"


def writes(tool: Tool, arguments: Json) -> bool:
    return effect_of(tool, arguments) == "writes"


def is_housekeeping(tool: Tool, arguments: Json) -> bool:
    """Whether a call is a handoff or goes to the memory tool. It has to run each time, and is no action."""
    return _is_memory_tool(tool, arguments) or bool(_HANDOFF.fullmatch(tool.name[:_HEAD]) and not arguments)


def _names_only_a_figure(name: str) -> bool:
    """Returns whether a name is one noun such as `revenue` or `ledger`. Without arguments, it can only be read."""
    return name.lower() in _listed("figures") and name.lower() not in _roles()


def _may_hide_a_write(name: str, arguments: Json) -> bool:
    """Returns whether a call that looks like a read may change something: `get_next_number`, `SELECT settle(7)`."""
    texts = (value for _, value in leaves(unwrap(arguments)) if isinstance(value, str))
    return _named_for("advances", name) or any(map(_SELECTS_A_FUNCTION.match, texts))


def _is_memory_tool(tool: Tool, arguments: Json) -> bool:
    """Returns whether a call edits the model's own notes. It has to run, but is no action and outdates no result."""
    path = arguments.get("path", arguments.get("old_path")) if isinstance(arguments, dict) else None
    return tool.name == "memory" and isinstance(path, str) and path.startswith("/memories")


# Names


class _Role(Enum):
    """What a word says when it stands in a name. The word lists explain each one."""

    WRITES = auto()
    ACTS = auto()
    ACTS_ON = auto()
    GETS = auto()
    READS = auto()
    MAY_READ = auto()
    VIEWS = auto()
    JOINS = auto()
    NEUTRAL = auto()


_WRITING = (_Role.WRITES, _Role.ACTS, _Role.ACTS_ON)
_READING = (_Role.GETS, _Role.READS, _Role.MAY_READ)
_SHOWING = (_Role.GETS, _Role.READS, _Role.VIEWS)


@cache
def _listed(key: str) -> frozenset[str]:
    """Returns one list in all languages. An entry of several words is written with underscores."""
    return frozenset(fold(word) for lists in words("writes").values() for word in lists.get(key, "").split())


@cache
def _roles() -> dict[str, _Role]:
    return {word: role for role in _Role for word in _listed(role.name.lower())}


@cache
def _word_pattern() -> re.Pattern[str]:
    unspaced = sorted((word for word in _roles() if not word.isascii()), key=len, reverse=True)
    return re.compile("|".join(["[a-z]+", *map(re.escape, unspaced), r"[^\W\d_]"]))


def words_of_name(name: str) -> list[str]:
    """Returns the words of a name, with each listed pair (`check_in`) as one."""
    found: list[str] = []
    for word in _word_pattern().findall(fold(_HUMP.sub("_", name))):
        if found and f"{found[-1]}_{word}" in _roles():
            found[-1] += f"_{word}"
        else:
            found.append(word)
    return found


def _role(word: str) -> _Role:
    """Returns a word's role. An unlisted word may still be built like a verb: `unpin`, `sendmail`, `notarize`."""
    roles = _roles()
    if word in roles:
        return roles[word]
    for start in _listed("verb_prefixes"):
        if word.startswith(start) and roles.get(word.removeprefix(start)) in _WRITING:
            return _Role.ACTS
    for start in _listed("glued_verbs"):
        if word.startswith(start) and word.removeprefix(start) not in _listed("inflections"):
            return _Role.ACTS
    return _Role.ACTS_ON if len(word) > 6 and word.endswith(tuple(_listed("verb_endings"))) else _Role.NEUTRAL


def _roles_in(name: str) -> list[_Role]:
    """Returns each word's role. Before a figure, a word that is mostly a thing is no verb: `water_bill`."""
    found = words_of_name(name)
    if not found or found[-1] not in _listed("figures"):
        return list(map(_role, found))
    things = {word for word in found if _roles().get(word) is _Role.ACTS_ON} - _listed("handles")
    return [_Role.NEUTRAL if word in things else _role(word) for word in found]


def _clause_writes(roles: list[_Role]) -> bool | None:
    """Returns whether a clause of a name writes, or None if no word says either way."""
    shows = bool(roles) and roles[-1] in _SHOWING
    reading = False
    for role, following in zip(roles, [*roles[1:], None], strict=False):
        if role is _Role.GETS:
            return False
        if role is _Role.WRITES and not (reading and shows):
            return True
        acts = role is _Role.ACTS or (role is _Role.ACTS_ON and following is not None)
        if acts and not (reading or shows or following in (_Role.GETS, _Role.READS)):
            return True
        reading = reading or role in _READING
    return False if reading or shows else None


@lru_cache(maxsize=4096)
def _name_writes(name: str) -> bool | None:
    """Returns whether any clause of a name writes, or None. A namespace is ignored once a verb follows it."""
    roles: list[_Role] = []
    for part in reversed(_NAMESPACE.split(name)):
        roles[:0] = _roles_in(part)
        if any(role in (_Role.WRITES, _Role.ACTS, *_READING) for role in roles):
            break
    verdicts = {_clause_writes(list(clause)) for _, clause in groupby(roles, lambda role: role is _Role.JOINS)}
    return True in verdicts if verdicts - {None} else None


def _is_doubtful(name: str) -> bool:
    """Returns whether a name that seems to read is as often a write's: `ping_user`, `fetch_and_store`."""
    found = words_of_name(_NAMESPACE.split(name)[-1])
    opens_in_doubt = not _listed("doubtful").isdisjoint(["_".join(found[:1]), "_".join(found[:2])])
    return opens_in_doubt or list(map(_role, found[-2:])) == [_Role.JOINS, _Role.ACTS_ON]


@lru_cache(maxsize=4096)
def _tool_writes(name: str, description: str) -> bool | None:
    """Returns whether a tool writes, or None. A description can reveal a write, but excuses none."""
    verdict = _name_writes(name)
    if verdict:
        return True
    first, second, *_ = [*words_of_name(description), "", ""]
    endings = (ending.partition(">") for ending in _listed("third_person"))
    forms = {first, *(first.removesuffix(ending) + base for ending, _, base in endings if first.endswith(ending))}
    is_verb = second in _listed("articles")
    if _is_doubtful(name):
        if not forms.isdisjoint(_listed("doubtful")):  # the description only repeats the verb
            return None
        verdict = None
    if verdict is False:
        return is_verb and not forms.isdisjoint(_listed("commits"))
    roles = {_roles().get(form) for form in forms}
    if not (roles.isdisjoint(_READING) and forms.isdisjoint(_listed("describes"))):
        return False
    return True if forms.isdisjoint(_listed("vague")) and (is_verb or _Role.WRITES in roles) else None


# Arguments


@lru_cache(maxsize=4096)
def _key(key: str) -> str:
    return "_".join(words_of_name(key))


@lru_cache(maxsize=4096)
def _named_for(kind: str, name: str) -> bool:
    return not _listed(kind).isdisjoint(words_of_name(name))


def _argument_signs(name: str, arguments: Json) -> Iterator[bool | None]:
    for path, value in leaves(unwrap(arguments)):
        if isinstance(value, str) and value:
            key = next((step for step in reversed(path) if isinstance(step, str)), "")
            yield _argument_writes(name, _key(key[:_HEAD]), value)


def _argument_writes(name: str, key: str, value: str) -> bool | None:
    """Returns whether an argument shows a write or a read, or None if it says nothing."""
    action = _action_writes(value[:_HEAD]) if key in _listed("action_keys") else None
    if action and not _named_for("calculators", name):
        return True
    if key in _listed("command_keys"):
        return _roles().get(value[:_HEAD]) not in _READING
    if key in _listed("sql_keys"):
        return _sql_writes(value, certain=True)
    if _grammar().http_write.match(value) or _grammar().mutation.search(value):
        return True
    is_query = key in _listed("query_keys") or not key
    if opening := _grammar().opening.match(value):
        is_prose = (opening["next"] or "").lower() in _listed("prose")
        for_database = is_query and _named_for("databases", name)
        if _sql_writes(value, certain=for_database and bool(opening["other"]) and not is_prose):
            return True
    return False if action is False or (is_query and _grammar().read_query.match(value)) else None


def _action_writes(action: str) -> bool | None:
    """Returns whether an `action` argument writes. There `comment` and `label` are verbs."""
    return _roles().get(fold(action)) is _Role.ACTS_ON or _name_writes(action)


# Query languages

# Databases disagree on where a literal or a comment ends, so a statement must be a read under each reading.
# An unclosed one runs to the end of the text, which keeps the scan linear.
_STANDARD = r"""'[^']*+'?|"[^"]*+"?|`[^`]*+`?|--[^\r\n]*+|/\*.*?(?:\*/|\Z)"""
_DIALECTS = (
    re.compile(rf"\be'(?:[^'\\]|\\.|'')*+'?|(?<![\w$])(\$\w*+\$).*?(?:\1|\Z)|{_STANDARD}", re.DOTALL),  # PostgreSQL
    re.compile(rf"\[[^\]]*+\]?|{_STANDARD}", re.DOTALL),  # SQL Server, SQLite
    re.compile(  # MySQL, which runs what is inside /*! */
        r"""'(?:[^'\\]|\\.)*+'?|"(?:[^"\\]|\\.)*+"?|`[^`]*+`?|(?:--|#)[^\n]*+|/\*(?!m?!).*?(?:\*/|\Z)""", re.DOTALL
    ),
)
_SQL_WORD = re.compile(r"(\.?)([^\W\d]\w*+)(\s*+\()?")


@dataclass(frozen=True)
class _Grammar:
    opening: re.Pattern[str]
    """The start of a text that may be a statement, or may be prose."""
    statement: re.Pattern[str]
    """The start of one that is no prose."""
    http_write: re.Pattern[str]
    mutation: re.Pattern[str]
    read_query: re.Pattern[str]


@cache
def _grammar() -> _Grammar:
    patterns = words("writes")["en"]["patterns"]
    reads, others = ("|".join(_listed(key)) for key in ("sql_reads", "sql_statements"))
    return _Grammar(
        opening=re.compile(
            rf"[\s(;\ufeff]*+(?:--|/\*|#|```|(?:{reads})\b|(?P<other>{others})\b\s*+(?P<next>\w++)?)", re.IGNORECASE
        ),
        statement=re.compile(rf"[ (]*+(?:{'|'.join(patterns['shapes'])})"),
        http_write=re.compile(patterns["http_write"]),
        mutation=re.compile(patterns["mutation"]),
        read_query=re.compile(patterns["read_query"]),
    )


def _sql_writes(text: str, *, certain: bool) -> bool:
    """Returns whether a text holds a statement that is no read. Unless `certain`, it must have the shape of SQL."""
    text = re.sub(r"```[a-z]*+", " ", text.lower().lstrip("\ufeff"))
    for code in {dialect.sub(_blank, text) for dialect in _DIALECTS}:
        statements = [" ".join(part.split()) for part in code.split(";") if part.strip()]
        is_sql = certain or any(_grammar().statement.match(statement) for statement in statements)
        if is_sql and not all(map(_plainly_reads, statements)):
            return True
    return False


def _blank(match: re.Match[str]) -> str:
    return " " if match[0].startswith(("--", "/*", "#")) else " _ "


def _plainly_reads(statement: str) -> bool:
    found = _SQL_WORD.findall(statement)
    if not found or found[0][1] not in _listed("sql_reads"):
        return False
    for qualified, word, called in set(found):
        if called and word in _listed("sql_pure_functions"):
            continue
        if not qualified and word in _listed("sql_writes"):
            return False
        if called and _function_writes(word):
            return False
    return True


def _function_writes(name: str) -> bool:
    """Returns whether an SQL function's first word writes. Built-in ones put their verb last: `date_add`."""
    verb, *rest = name.removeprefix("pg_").split("_")
    return name in _listed("sql_writes") or (bool(rest) and _roles().get(verb) in (_Role.WRITES, _Role.ACTS))

"""How well search finds the evidence, what each ranking signal adds, and how often it rightly finds nothing.

    python -m bench.recall FOLDER [--embedder none] [--data-dir DIR]

FOLDER holds `locomo.json`, a list of people, each with `sessions` (`at`, and `turns` of `id`, `speaker`, `text`) and
`questions` (`question`, `evidence` ids); `drcd.json`, with `passages` by id and `questions`; and `madial.json`, with
`events` by id and `questions`. The service's own use cases run on real local servers.
A `--data-dir` keeps the index for the next run.
"""

import argparse
import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any
from uuid import UUID

import numpy as np

from api.cli.servers import migrated_stores
from policies.records.messages import parts_of
from policies.records.record import Document
from policies.records.transcript import PostedMessage
from policies.reuse.freshness import Moment
from policies.scope import Scope, UserScope
from policies.search.ranking import WEIGHTS, Match, Signals, rank, signals_of
from service.records.appending import append_messages
from service.records.documents import add_document
from service.runtime import clock
from service.runtime.settings import Settings
from service.runtime.stores import Stores, open_stores
from service.search import indexer, search
from service.search.search import Query, Shortlist

Where = tuple[UUID, int]
"""A record's conversation and `seq`."""


@dataclass(frozen=True)
class Asked:
    person: int
    shortlist: Shortlist | None
    evidence: list[Where]

    def found(self, weights: Signals[float] = WEIGHTS) -> list[Where]:
        ranked = (
            rank(self.shortlist.matches, self.shortlist.parsed, self.shortlist.frequencies, weights)
            if self.shortlist
            else []
        )
        return [where(each.match) for each in ranked]


def where(match: Match) -> Where:
    return match.conversation_key, match.seq


def recall(asked: Sequence[Asked], top: int, weights: Signals[float] = WEIGHTS) -> float:
    return fmean(share(each.evidence, each.found(weights)[:top]) for each in asked)


def session_recall(asked: Sequence[Asked], top: int) -> float:
    """Sessions are ranked by their best turn."""
    ranked = (list(dict.fromkeys(key for key, _ in each.found()))[:top] for each in asked)
    return fmean(share(list({key for key, _ in e.evidence}), found) for e, found in zip(asked, ranked, strict=True))


def fitted(asked: Sequence[Asked]) -> Signals[float]:
    """By Newton's method, the weights under which a softmax over the candidates favours the evidence most."""
    cases = [
        (np.array(signals_of(shortlist.matches, shortlist.parsed, shortlist.frequencies), float).T, wanted)
        for each in asked
        if (shortlist := each.shortlist)
        and (
            wanted := np.array([where(match) in each.evidence for match in shortlist.matches]) / len(each.evidence)
        ).any()
    ]
    weights = np.zeros(len(WEIGHTS))
    for _ in range(40):
        slope, curvature = 0.04 * weights, 0.04 * np.eye(len(weights))
        for signals, wanted in cases:
            odds = np.exp(signals @ weights)
            centred = signals - odds @ signals / odds.sum()
            slope -= wanted @ centred
            curvature += wanted.sum() * (centred.T * odds) @ centred / odds.sum()
        step = np.linalg.solve(curvature, slope)
        weights -= step / max(1, np.abs(step).max())
    return Signals(*weights.tolist())


def recall_left_out(asked: Sequence[Asked]) -> float:
    """Each person's questions, under weights fitted to the other people's."""
    people = {each.person for each in asked}
    weights = {person: fitted([each for each in asked if each.person != person]) for person in people}
    return fmean(recall([each], 10, weights[each.person]) for each in asked)


def share(wanted: Sequence[object], found: Sequence[object]) -> float:
    return fmean(each in found for each in wanted)


def silence(asked: Sequence[Asked]) -> float:
    return fmean(not each.found() for each in asked)


async def say(stores: Stores, scope: Scope, turns: Sequence[dict[str, Any]], at: datetime) -> None:
    messages = [{"role": "user", "name": turn["speaker"], "content": turn["text"]} for turn in turns]
    posted = [PostedMessage(message, parts_of(message), None) for message in messages]
    await append_messages(stores, scope, posted, at, Moment(clock.now()), None)


async def is_empty(stores: Stores, user: UserScope) -> bool:
    return not (await search.measure(stores, search.bounds_of(user, Query(""), Moment(clock.now())))).records


async def store_person(stores: Stores, user: UserScope, person: dict[str, Any]) -> dict[str, Where]:
    new, places = await is_empty(stores, user), {}
    for number, session in enumerate(person["sessions"]):
        scope = Scope(user.tenant, user.workspace_id, user.user_id, str(number))
        if new:
            await say(stores, scope, session["turns"], datetime.fromisoformat(session["at"]))
        places |= {turn["id"]: (scope.conversation_key, seq) for seq, turn in enumerate(session["turns"], 1)}
    return places


async def store_passages(stores: Stores, user: UserScope, passages: dict[str, str]) -> dict[str, Where]:
    if await is_empty(stores, user):
        for text in passages.values():
            await add_document(stores, user.user_log, Document("", [text]), None, Moment(clock.now()), None)
    return {name: (user.user_log.conversation_key, seq) for seq, name in enumerate(passages, 1)}


async def store_events(stores: Stores, user: UserScope, events: dict[str, str]) -> dict[str, Where]:
    """Each event is said in a conversation of its own."""
    if await is_empty(stores, user):
        for name, text in events.items():
            await say(stores, user.conversation(name), [{"speaker": None, "text": text}], clock.now())
    return {name: (user.conversation(name).conversation_key, 1) for name in events}


async def ask(
    stores: Stores, user: UserScope, questions: Sequence[dict[str, Any]], places: dict[str, Where], person: int = 0
) -> list[Asked]:
    while await indexer.step(stores):
        pass
    moment, asked = Moment(clock.now()), []
    bounds = search.bounds_of(user, Query(""), moment)
    stats = await search.measure(stores, bounds)
    for each in questions:
        shortlist = await search.gather(
            stores, user, bounds, stats, Query(each["question"]), moment, search.USUAL_DEPTH
        )
        asked.append(Asked(person, shortlist, [places[name] for name in each["evidence"] if name in places]))
    return asked


async def collect(settings: Settings, folder: Path) -> dict[str, list[Asked]]:
    """The questions, and as ones that have no answer: the next person's, and those about passages never filed."""
    people, drcd, madial = (json.loads((folder / f"{name}.json").read_bytes()) for name in ("locomo", "drcd", "madial"))
    asked: dict[str, list[Asked]] = {"locomo": [], "locomo_other": []}
    async with open_stores(settings) as stores:
        assert await stores.embedder.load() or settings.embedder == "none"
        for number, person in enumerate(people):
            user = UserScope("bench", "recall", str(number))
            asked["locomo"] += await ask(
                stores, user, person["questions"], await store_person(stores, user, person), number
            )
            asked["locomo_other"] += await ask(stores, user, people[number - 1]["questions"][::3], {})
        reader, stranger = UserScope("bench", "recall", "reader"), UserScope("bench", "recall", "stranger")
        asked["drcd"] = await ask(
            stores, reader, drcd["questions"], await store_passages(stores, reader, drcd["passages"])
        )
        cited = {name for each in drcd["questions"][:150] for name in each["evidence"]}
        others = [(name, text) for name, text in drcd["passages"].items() if name not in cited][:100]
        await store_passages(stores, stranger, dict(others))
        asked["drcd_other"] = await ask(stores, stranger, drcd["questions"][:150], {})
        speaker = UserScope("bench", "recall", "speaker")
        places = await store_events(stores, speaker, madial["events"])
        asked["madial"] = await ask(stores, speaker, madial["questions"], places)
    return asked


def report(asked: dict[str, list[Asked]]) -> None:
    locomo, drcd, madial = asked["locomo"], asked["drcd"], asked["madial"]
    people = [recall([each for each in locomo if each.person == n], 10) for n in range(locomo[-1].person + 1)]
    print(f"LoCoMo, {len(locomo)} questions: turn recall@10 {recall(locomo, 10):.3f}", *(f"{r:.3f}" for r in people))
    print(f"  leaving one person out {recall_left_out(locomo):.3f}")
    print(f"  session recall@10 {session_recall(locomo, 10):.3f}")
    print(f"DRCD, {len(drcd)} questions: recall@1 {recall(drcd, 1):.3f}")
    print(f"MADial, {len(madial)} questions: recall@10 {recall(madial, 10):.3f}")
    for name in ("locomo", "drcd"):
        print(
            f"No hits, {name}: {silence(asked[name]):.3f} with an answer, {silence(asked[name + '_other']):.3f} without"
        )
    print(f"{'without':18}LoCoMo  DRCD    MADial")
    only_words = Signals(1, *[0] * (len(WEIGHTS) - 1))
    for name, weights in [*((n, WEIGHTS._replace(**{n: 0})) for n in Signals._fields), ("all but words", only_words)]:
        figures = recall(locomo, 10, weights), recall(drcd, 1, weights), recall(madial, 10, weights)
        print(f"{name:18}" + "   ".join(f"{each:.3f}" for each in figures), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--embedder", default=Settings.model_fields["embedder"].default)
    parser.add_argument("--data-dir", type=Path)
    options = parser.parse_args()
    with TemporaryDirectory() as scratch, migrated_stores(options.data_dir or Path(scratch)) as settings:
        asked = asyncio.run(collect(settings.model_copy(update={"embedder": options.embedder}), options.folder))
    report(asked)


if __name__ == "__main__":
    main()

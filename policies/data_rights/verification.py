"""Walks a hash chain, and says where it first breaks."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from policies.records.record import CHAIN_START, ChainLink, link_hash

Damage: TypeAlias = Literal["changed", "missing"]


@dataclass(frozen=True)
class ChainBreak:
    seq: int
    damage: Damage
    """A record that is out of its place counts as changed, since its hash covers `seq`."""


@dataclass
class Chain:
    """Takes one log's links in order of `seq`, then its head."""

    seq: int = 0
    sha256: bytes = CHAIN_START
    records: int = 0
    erased: int = 0
    broken: ChainBreak | None = None

    def add(self, link: ChainLink) -> None:
        expected = link_hash(self.sha256, link.id, link.seq, link.kind, link.occurred_at, link.task_id, link.digest)
        if link.seq > self.seq + 1:
            self._note(self.seq + 1, "missing")
        elif link.sha256 != expected:
            self._note(link.seq, "changed")
        self.seq, self.sha256 = link.seq, link.sha256
        self.records += 1
        self.erased += link.erased_at is not None

    def end(self, seq: int, sha256: bytes) -> None:
        """Compares the chain with its head, which alone can show that the last records are gone."""
        if seq > self.seq:
            self._note(self.seq + 1, "missing")
        elif (seq, sha256) != (self.seq, self.sha256):
            self._note(min(seq + 1, self.seq), "changed")

    def _note(self, seq: int, damage: Damage) -> None:
        self.broken = self.broken or ChainBreak(seq, damage)

"""Runs in the process that indexes large writes. It imports little, so that the process starts quickly."""

import os
import signal
from collections.abc import Sequence

from policies.records.record import RecordKind, decode
from policies.search.packing import PackedPassage, pack_passages

_LOWEST_PRIORITY = 19


def pack_payloads(payloads: Sequence[tuple[RecordKind, bytes]], salt: int) -> list[list[PackedPassage]]:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C, the service finishes its requests first
    if hasattr(os, "nice"):  # not on Windows
        os.nice(_LOWEST_PRIORITY)
    return [pack_passages(decode(kind, payload), salt) for kind, payload in payloads]

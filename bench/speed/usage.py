"""What processes have used, as Linux counts it."""

import os
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path


def cpu_seconds(roots: Collection[int]) -> float:
    """Of these processes and all their descendants, living or ended.

    The kernel adds an ended child's time to its parent's account, so a Postgres backend that has gone still counts.
    """
    while True:
        before = _family(roots)
        with suppress(OSError):
            living = sum(time.clock_gettime(_cpu_clock(pid)) for pid in before)
            if _family(roots) == before:  # else one came or went meanwhile, and might count twice or not at all
                return living + sum(before.values()) / os.sysconf("SC_CLK_TCK")


def descendants(roots: Collection[int], parents: Mapping[int, int]) -> set[int]:
    """With those of the roots that exist."""
    found = {pid for pid in roots if pid in parents}
    while more := {pid for pid, parent in parents.items() if parent in found} - found:
        found |= more
    return found


def _family(roots: Collection[int]) -> dict[int, int]:
    """Each process, with the ticks that its ended children used."""
    parents, ticks = {}, {}
    for pid in (int(entry.name) for entry in Path("/proc").iterdir() if entry.name.isdecimal()):
        with suppress(OSError):
            fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
            parents[pid], ticks[pid] = int(fields[1]), int(fields[13]) + int(fields[14])
    return {pid: ticks[pid] for pid in descendants(roots, parents)}


def _cpu_clock(pid: int) -> int:
    """What `clock_getcpuclockid` returns. It counts nanoseconds, where /proc has hundredths of a second."""
    return ~pid << 3 | 2

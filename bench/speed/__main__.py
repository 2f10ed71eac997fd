"""Measures Factlayer beside a floor and three peers, and prints Markdown. The method is in docs/speed.md."""

import argparse
import os
import platform
import re
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import uvloop

from bench.speed.load import BenchmarkError
from bench.speed.report import Report
from bench.speed.sections import costs, parts, replay, strain
from bench.speed.stack import Stack
from service.errors import StartupError
from service.runtime.local import LocalServers, local_servers

CHART = Path("docs/speed.svg")
SECTIONS = {
    section.__name__: section
    for section in (
        *(costs.requests, costs.peers, costs.search, costs.growth),
        *(strain.large, strain.start),
        *(parts.background, parts.redis, parts.workers, parts.disk),
        replay.replay,
        strain.soak,
    )
}


async def run(servers: LocalServers, folder: Path, options: argparse.Namespace, report: Report) -> None:
    for name in options.sections or SECTIONS:
        start, stack = time.monotonic(), Stack(servers, folder, options.short, options.transcripts)
        async with stack.exits:
            await SECTIONS[name](stack, report)
        print(f"{name}: {time.monotonic() - start:.0f} s", file=sys.stderr, flush=True)


def machine() -> str:
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    cores = len(os.sched_getaffinity(0))
    return f"On {cores} cores ({model[1] if model else platform.machine()}), with Python {platform.python_version()}."


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    listed = "\n".join(f"  {name:12}{section.__doc__}" for name, section in SECTIONS.items())
    parser = argparse.ArgumentParser(
        "python -m bench.speed",
        description=__doc__,
        epilog=f"sections:\n{listed}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("sections", nargs="*", metavar="SECTION", help="all, if none is named")
    parser.add_argument("--short", action="store_true", help="one round on less data, to try it; draws no chart")
    parser.add_argument("--transcripts", type=Path, metavar="FILE", help="to replay too: JSON lists of chat messages")
    options = parser.parse_args(arguments)
    if unknown := [name for name in options.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]}: choose from {', '.join(SECTIONS)}")
    if options.transcripts and not options.transcripts.is_file():
        parser.error(f"there is no file {options.transcripts}")
    if sys.platform != "linux":
        parser.error("it reads CPU time from /proc, so it needs Linux")
    return options


def main() -> None:
    options, report = parse(sys.argv[1:]), Report()
    try:
        # /tmp may be in memory, where a commit would cost nothing.
        with TemporaryDirectory(prefix="factlayer-", dir="/var/tmp") as folder, local_servers(Path(folder)) as servers:
            uvloop.run(run(servers, Path(folder), options, report))
    except (BenchmarkError, StartupError) as error:
        sys.exit(str(error))
    finally:  # the sections that did finish are worth keeping
        print(machine() + (" A short run: its figures mean little." if options.short else ""), end="\n\n")
        print(report.markdown(), flush=True)
        if report.chart and not options.short:
            CHART.write_text(report.chart, "utf-8")


if __name__ == "__main__":
    main()

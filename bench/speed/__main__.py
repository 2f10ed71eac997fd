"""Measures Factlayer beside three peers, and prints Markdown. The method is in docs/speed.md."""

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

from bench.speed.costs import costs, growth
from bench.speed.isolation import isolation
from bench.speed.load import BenchmarkError
from bench.speed.report import Report, with_figures
from bench.speed.stack import Stack
from service.errors import StartupError
from service.runtime.local import LocalServers, local_servers

PAGE = Path("docs/speed.md")
SECTIONS = {section.__name__: section for section in (costs, growth, isolation)}


async def run(servers: LocalServers, folder: Path, options: argparse.Namespace) -> Report:
    stack = Stack(servers, folder, options.short)
    async with stack.exits:
        return await SECTIONS[options.section](stack)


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
    parser.add_argument("section", nargs="?", choices=SECTIONS, default="costs")
    parser.add_argument("--short", action="store_true", help="one round on less data, to try it; writes no file")
    options = parser.parse_args(arguments)
    if sys.platform != "linux":
        parser.error("it reads CPU time from /proc, so it needs Linux")
    return options


def main() -> None:
    options, start = parse(sys.argv[1:]), time.monotonic()
    try:
        # /tmp may be in memory, where a commit would cost nothing.
        with TemporaryDirectory(prefix="factlayer-", dir="/var/tmp") as folder, local_servers(Path(folder)) as servers:
            report = uvloop.run(run(servers, Path(folder), options))
    except (BenchmarkError, StartupError) as error:
        sys.exit(str(error))
    print(figures := f"{machine()}\n\n{report.table}")
    print(f"\nIt took {time.monotonic() - start:.0f} s.", file=sys.stderr)
    if report.chart and not options.short:
        PAGE.write_text(with_figures(PAGE.read_text("utf-8"), figures), "utf-8")
        PAGE.with_suffix(".svg").write_text(report.chart, "utf-8")


if __name__ == "__main__":
    main()

"""A script that installs conda-forge's packages: `download.py PREFIX SPEC...`.

It has a process to itself because rattler's threads can abort an interpreter as it exits. Progress goes to standard
error; the reason for a failure, with its remedy, to standard output.
"""

import asyncio
import os
import signal
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from rattler import Client, Gateway, VirtualPackage, install, solve
from rattler.exceptions import SolverError
from rattler.networking import RetryMiddleware

_INDEX_TIMEOUT_SECONDS = 120  # A firewall that drops packets gives no error of its own.


async def download(prefix: Path, specs: list[str]) -> None:
    client = Client([RetryMiddleware()])
    with TemporaryDirectory(dir=prefix) as downloads:
        gateway = Gateway(cache_dir=Path(downloads, "index"), client=client, show_progress=True)
        async with asyncio.timeout(_INDEX_TIMEOUT_SECONDS):
            records = await solve(["conda-forge"], specs, gateway=gateway, virtual_packages=VirtualPackage.detect())
        megabytes = sum(record.size or 0 for record in records) / 1e6
        print(f"Downloading {len(records)} packages, {megabytes:.0f} MB", file=sys.stderr, flush=True)
        await install(records, prefix, cache_dir=Path(downloads, "packages"), client=client)


def main() -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        asyncio.run(download(Path(sys.argv[1]), sys.argv[2:]))
    except SolverError:
        print("it has no build for this system: put these programs on PATH", flush=True)
    except Exception as error:  # rattler's errors share no base class
        cause = " ".join(str(error).split()) or "no answer"
        print(f"{cause}: check the network and the free disk space and start again", flush=True)
    else:
        return 0
    return 1


if __name__ == "__main__":
    os._exit(main())

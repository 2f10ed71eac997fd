"""The `factlayer` command."""

import argparse
import sys
from importlib.metadata import version
from pathlib import Path

from policies.identity import ROLES
from service.errors import StartupError

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8000
DEFAULT_URL = f"http://{DEFAULT_HOST}:{DEFAULT_PORT}"
MAX_WORKERS = 64
MAX_KEY_DAYS = 3650


def main() -> None:
    options = build_parser().parse_args()
    try:
        _run(options)
    except StartupError as error:
        sys.exit(f"factlayer: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _run(options: argparse.Namespace) -> None:
    # Each command imports only what it needs, so that `--help` answers at once.
    if options.command == "serve":
        from api.cli.serve import serve

        serve(options.host, options.port, options.data_dir, options.workers)
    elif options.command == "demo":
        from api.cli.demo import demo

        demo(options.url, DEFAULT_URL, options.language)
    elif options.command == "reindex":
        from api.cli.reindex import reindex

        reindex(options.data_dir)
    elif options.command == "fetch-embedder":
        from api.cli.embedder import fetch_embedder

        fetch_embedder()
    elif options.command == "migrate":
        from api.cli.migrate import migrate

        migrate(options.data_dir)
    elif options.command == "import":
        from api.cli.importing import import_file

        import_file(options.file, options.data_dir, options.restore_erased)
    elif options.command == "keys":
        from api.cli.keys import manage_keys

        manage_keys(options)
    else:
        from api.cli.apply import apply

        apply(options.file, options.url)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("factlayer", description="Memory for AI agents that knows what is still true.")
    parser.add_argument("--version", action="version", version=version("factlayer-server"))
    commands = parser.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="migrate the database and serve the API")
    serve.add_argument("--host", default=DEFAULT_HOST, help="any address but loopback needs authentication")
    serve.add_argument(
        "--port", type=lambda text: _within(text, 65535), default=DEFAULT_PORT, help="default: %(default)s"
    )
    serve.add_argument("--data-dir", type=Path, help="where the local PostgreSQL and Redis live, if no URLs are set")
    serve.add_argument(
        "--workers", type=lambda text: _within(text, MAX_WORKERS), default=1, help="processes; default: 1"
    )

    demo = commands.add_parser("demo", help="play a short conversation and print each decision")
    demo.add_argument("--language", choices=("zh", "en"), default="zh", help="default: %(default)s")
    demo.add_argument("--url", help=f"a running service; default: {DEFAULT_URL} if one is there, else a temporary one")

    apply = commands.add_parser("apply", help="load sources and tools from a YAML or JSON file, all or nothing")
    apply.add_argument("file", type=Path)
    apply.add_argument("--url", default=DEFAULT_URL, help="the running service; default: %(default)s")

    migrate = commands.add_parser("migrate", help="bring the database's schema up to date, and exit")
    importing = commands.add_parser("import", help="restore a file from GET /export, all or nothing")
    importing.add_argument("file", type=Path)
    importing.add_argument("--restore-erased", action="store_true", help="bring back data that was erased here")
    reindex = commands.add_parser("reindex", help="build the search index again from the records")
    commands.add_parser("fetch-embedder", help="download the embedding model now, and print its folder")

    keys = commands.add_parser("keys", help="manage API keys").add_subparsers(dest="action", required=True)
    create = keys.add_parser("create", help="print a new key; from then on every call needs one")
    create.add_argument("--tenant", required=True, help="whose data it reaches; local mode's data is `default`")
    create.add_argument("--role", required=True, choices=ROLES)
    create.add_argument("--workspace", help="bind it to one workspace")
    create.add_argument("--user", help="bind it to one user")
    create.add_argument("--days", type=lambda text: _within(text, MAX_KEY_DAYS), help="expire after; default: never")
    listing = keys.add_parser("list", help="show every key's id, bounds and status")
    revoke = keys.add_parser("revoke", help="end a key on every replica within seconds")
    revoke.add_argument("key", help="the key, or its id")

    for command in (migrate, importing, reindex, create, listing, revoke):
        command.add_argument("--data-dir", type=Path, help="the service's, if no URLs are set; it may be running")
    return parser


def _within(text: str, most: int) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= most):
        raise argparse.ArgumentTypeError(f"must be a number from 1 to {most}")
    return int(text)

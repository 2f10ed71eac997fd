"""`factlayer apply`: loads sources and tools from a YAML or JSON file."""

import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from api.cli.client import Client
from policies.exact_json import Json, dumps, parse
from service.errors import StartupError

# What looks like YAML's indent or its `: `, and is not: a tab, a wide or no-break space, a full-width colon.
_LOOKALIKE = r" *(?:\t|(?:- )?(?:\w+:)?[\xa0\u3000]|(?:- )?\w+\uff1a)"


class _Loader(yaml.SafeLoader):
    """Reads values as JSON has them, where YAML 1.1 would make `NO` false, `2026-07-01` a date and `010` eight."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = Counter(key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode) and key.value != "<<")
        if repeated := [key for key, count in keys.items() if count > 1]:
            raise yaml.MarkedYAMLError(problem=f"the key {repeated[0]!r} appears twice", problem_mark=node.start_mark)
        return super().construct_mapping(node, deep)

    def as_in_json(self, node: yaml.ScalarNode) -> Json:
        with suppress(ValueError):
            return parse(node.value.lower().replace("_", ""))
        return node.value


for _tag in ("bool", "int", "float", "timestamp", "value"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", _Loader.as_in_json)
for _tag in ("binary", "set"):  # JSON has neither
    del _Loader.yaml_constructors[f"tag:yaml.org,2002:{_tag}"]


def apply(file: Path, url: str) -> None:
    applied = Client(url).send("POST", "/catalog", read_catalog(file))
    for source in applied["sources"]:
        print(f"source {source['name']}: ttl_seconds {source['ttl_seconds']}, share {source['share']}")
    for tool in applied["tools"]:
        print(f"tool {tool['name']}: source {tool['source'] or tool['name']}")


def read_catalog(file: Path) -> Json:
    """Returns a catalogue file's contents. Both parsers find UTF-8, a BOM or UTF-16 by themselves."""
    try:
        content = file.read_bytes()
        catalog = parse(content) if file.suffix.lower() == ".json" else yaml.load(content, _Loader)
        dumps(catalog)  # a YAML anchor can hold itself
    except OSError as error:
        raise StartupError(f"Cannot read {file} ({error.strerror}).") from error
    except (UnicodeDecodeError, yaml.reader.ReaderError) as error:
        raise StartupError(f"{file} is not UTF-8 or UTF-16 text: save it as UTF-8.") from error
    except yaml.MarkedYAMLError as error:
        raise StartupError(f"{file}, {_fault(error)}. Nothing was applied.") from error
    except RecursionError as error:
        raise StartupError(f"Circular anchors or too deep a nesting in {file}. Nothing was applied.") from error
    except ValueError as error:
        raise StartupError(f"{file} cannot be read as JSON: {error}. Nothing was applied.") from error
    if not isinstance(catalog, dict) or not catalog:
        raise StartupError(f"{file} must hold `sources`, `tools` or both at its top level.")
    return catalog


def _fault(error: yaml.MarkedYAMLError) -> str:
    """Describes a YAML error by its line. The parser stumbles at a lookalike character without naming it."""
    mark = error.problem_mark
    assert mark, "PyYAML marks every error of its loader"
    for number, line in enumerate((mark.buffer or "").splitlines()[: mark.line + 1], 1):
        if found := re.match(_LOOKALIKE, line, re.ASCII):
            return f"line {number}: YAML takes only plain spaces and colons here, not {found[0][-1]!r}"
    return f"line {mark.line + 1}: " + ", ".join(filter(None, (error.context, error.problem)))

"""All that a program or a player can depend on, as plain data."""

import dataclasses
import enum
import inspect
import json
import re
import subprocess
import tempfile
from pathlib import Path

import click

import solvers
from bot.cli.app import countdown
from bot.discord_app.client import CountdownClient
from bot.metrics import Metrics
from bot.settings import Settings
from tests.harness import COUNTDOWN

ROOT = Path(__file__).parents[2]
JSON_COMMANDS = (
    ("letters", "stpbuaers"),
    ("numbers", "100 8 1 8 2 10 719"),
    ("check", "stpbuaers", "pastures"),
    ("check", "stpbuaers", "zebra"),
    ("pack", "check", "examples/pack.csv"),
)


def interface():
    """Each thing by name, with its facts. A fact that is a list may grow, and any other must stay as it is."""
    settings = re.findall(r"(?:COUNTDOWN|DISCORD)_\w+", (ROOT / ".env.example").read_text(encoding="utf-8"))
    found = [*_slash_commands(), *_terminal(countdown, "countdown"), *_json_fields(), *_library()]
    return json.loads(json.dumps({"settings": {"names": sorted(set(settings))}, **dict(found)}))


def breaks(released, present):
    """The ways in which something written against the released interface would now fail."""
    for name, facts in released.items():
        if name not in present:
            yield f"{name} has gone"
            continue
        for fact, was in facts.items():
            now = present[name].get(fact)
            is_kept = all(each in (now or ()) for each in was) if isinstance(was, list) else now == was
            if not is_kept:
                yield f"{name}: {fact} was {was}, and is {now}"
    for name, facts in present.items():
        if name not in released and facts.get("required") and name.rpartition(" ")[0] in released:
            yield f"{name} is new, and required"


def _slash_commands():
    tree = CountdownClient(Settings(), Metrics()).tree
    for command in tree.get_commands():
        yield from _slash(command.to_dict(tree), f"/{command.name}")


def _slash(part, name):
    limits = ("type", "required", "min_value", "max_value", "min_length", "max_length", "default_member_permissions")
    facts = {key: part.get(key) for key in limits}
    facts |= {key: part.get(key) or [] for key in ("contexts", "integration_types", "channel_types")}
    yield name, facts | {"choices": [choice["value"] for choice in part.get("choices", ())]}
    for option in part.get("options", ()):
        yield from _slash(option, f"{name} {option['name']}")


def _terminal(command, name):
    yield name, {}
    for position, parameter in enumerate(command.params):
        facts = {"type": parameter.type.name, "required": parameter.required, "values": parameter.nargs}
        if isinstance(parameter, click.Option):
            default = parameter.default if isinstance(parameter.default, str | int) else None
            yield f"{name} {parameter.opts[0]}", facts | {"spellings": parameter.opts, "default": default or None}
        else:
            yield f"{name} #{position}", facts
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _terminal(subcommand, f"{name} {word}")


def _json_fields():
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "examples").symlink_to(ROOT / "examples")
        for arguments in JSON_COMMANDS:
            printed = subprocess.run([COUNTDOWN, *arguments, "--json"], capture_output=True, cwd=folder, env={}).stdout
            yield f"JSON of {' '.join(arguments)}", {"fields": sorted(set(_fields(json.loads(printed), "")))}


def _fields(value, path):
    yield f"{path}: {type(value).__name__}"
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _fields(inner, f"{path}.{key}")
    elif isinstance(value, list):
        for inner in value:
            yield from _fields(inner, f"{path}[]")


def _library():
    for name in solvers.__all__:
        thing, name = getattr(solvers, name), f"solvers.{name}"
        if not inspect.isclass(thing):
            yield from _signature(thing, name)
            continue
        ours = [base for base in thing.__mro__ if base.__module__.startswith("solvers")]
        members = {key: value for base in ours for key, value in vars(base).items() if not key.startswith("_")}
        fields = [field.name for field in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
        public = [base.__name__ for base in thing.__mro__ if not base.__name__.startswith("_")]
        yield f"class {name}", {"bases": public, "members": sorted({*members, *fields})}
        if not issubclass(thing, enum.Enum | Exception):
            yield from _signature(thing, name)
        for key, member in members.items():
            if inspect.isfunction(member):
                yield from _signature(member, f"{name}.{key}")


def _signature(function, name):
    yield name, {}
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        is_required = parameter.default is parameter.empty
        facts = {"kind": parameter.kind.name, "required": is_required}
        if not is_required:
            facts["default"] = repr(parameter.default)
        if parameter.kind is not parameter.KEYWORD_ONLY:
            facts["position"] = position
        yield f"{name} {parameter.name}", facts

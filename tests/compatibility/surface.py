"""Every public name as it is now, by what it belongs to."""

import argparse
import inspect
import re

from django.core.management import get_commands, load_command_class
from drf_spectacular.generators import SchemaGenerator

import solvers

REQUIRED = "!"  # ends what a caller must give


def current():
    found = {**_engine(), **_commands(), **_routes()}
    return {owner: sorted(names) for owner, names in sorted(found.items())}


def breaks(released, now):
    """What a program that was written for the release could no longer do. Additions are free."""
    for owner, names in released.items():
        if owner not in now:
            yield f"{owner} is gone"
            continue
        offered = {name.removesuffix(REQUIRED) for name in now[owner]}
        yield from (f"{owner} lost {n}" for n in names if n.removesuffix(REQUIRED) not in offered)
        demanded = (name for name in now[owner] if name.endswith(REQUIRED))
        yield from (f"{owner} now needs {name}" for name in demanded if name not in names)


def _engine():
    found = {"genres": set(solvers.genres()), "Status": {each.value for each in solvers.Status}}
    for name in solvers.__all__:
        public = getattr(solvers, name)
        parameters = inspect.signature(public).parameters if inspect.isfunction(public) else {}
        found[f"solvers.{name}"] = {
            f"{'' if each.kind is each.KEYWORD_ONLY else place}:{each.name}"
            + REQUIRED * (each.default is each.empty)
            for place, each in enumerate(parameters.values())
        }
    return found


def _commands():
    found = {}
    for name in (name for name, app in get_commands().items() if app == "competition"):
        command = load_command_class("competition", name)
        parser = command.create_parser("puzzlehall", name)
        found |= _arguments(f"puzzlehall {name}", parser)
    return found


def _arguments(command, parser):
    found, places = {command: set()}, iter(range(10))
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                found |= _arguments(f"{command} {name}", inner)
        elif action.help != argparse.SUPPRESS and action.dest != "help":
            needed = action.required and action.nargs != "*"
            for name in action.option_strings or [f"argument{next(places) + 1}"]:
                found[command].add(name + REQUIRED * needed)
                found[command] |= {f"{name}={choice}" for choice in action.choices or ()}
    return found


def _routes():
    schema, found = SchemaGenerator().get_schema(public=True), {}

    def fields(shape, within, *, sent):
        if "$ref" in shape:
            shape = schema["components"]["schemas"][shape["$ref"].rpartition("/")[2]]
        inners = [shape.get("items"), shape.get("additionalProperties")]
        for inner in [*inners, *shape.get("allOf", ()), *shape.get("oneOf", ())]:
            yield from fields(inner, within, sent=sent) if isinstance(inner, dict) else ()
        yield from (f"{within[:-1]}={value}" for value in shape.get("enum", ()) if sent)
        for name, inner in shape.get("properties", {}).items():
            yield within + name + REQUIRED * (sent and name in shape.get("required", ()))
            yield from fields(inner, f"{within}{name}.", sent=sent)

    for path, operations in schema["paths"].items():
        for method, operation in operations.items():
            asked = operation.get("parameters", ())
            names = {f"?{each['name']}" for each in asked if each["in"] == "query"}
            for body in operation.get("requestBody", {}).get("content", {}).values():
                names.update(fields(body["schema"], "<", sent=True))
            for body in operation["responses"]["200"]["content"].values():
                names.update(fields(body["schema"], "", sent=False))
            found[f"{method.upper()} {re.sub(r'{[a-z]+}', '{}', path)}"] = names
    return found

"""Queries for the paths that run many times a second.

Building a queryset's SQL takes Django several times as long as the database takes to answer it.
"""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, models

_HALF = 31  # bits


@dataclass(frozen=True)
class Argument:
    """Stands for one of the collections that a prepared query is later called with."""

    position: int


class Among(models.Func):
    """A condition like `field__in=values`, whose SQL is the same for any number of values."""

    output_field = models.BooleanField()

    def __init__(self, field: str, values: Argument) -> None:
        super().__init__(field)
        self.values = values

    def as_sql(self, compiler: Any, connection: Any, *_: Any, **__: Any) -> tuple[str, Any]:
        column, fixed = compiler.compile(self.source_expressions[0])
        sqlite = connection.vendor == "sqlite"
        test = "IN (SELECT value FROM json_each(%s))" if sqlite else "= ANY(%s)"
        return f"{column} {test}", [*fixed, self.values]


class AmongPairs(models.Func):
    """The same for two ids together. Each value is made by `pair`."""

    output_field = models.BooleanField()

    def __init__(self, first: str, second: str, values: Argument) -> None:
        super().__init__(first, second)
        self.values = values

    def as_sql(self, compiler: Any, connection: Any, *_: Any, **__: Any) -> tuple[str, Any]:
        columns = ", ".join(compiler.compile(each)[0] for each in self.source_expressions)
        sqlite = connection.vendor == "sqlite"
        source = "json_each(%s)" if sqlite else "unnest(%s::bigint[]) AS value"
        halves = f"value >> {_HALF}, value & {2**_HALF - 1}"
        return f"({columns}) IN (SELECT {halves} FROM {source})", [self.values]


def pair(first: int, second: int) -> int:
    return first << _HALF | second


class Prepared:
    """Decorates a function that builds a `values_list`, and calls it only once.

    The result is called with a collection for each `Argument`, and gives the rows.
    """

    def __init__(self, build: Callable[..., models.QuerySet[Any, Any]]) -> None:
        self._build = build
        self._compiled: tuple[Any, str, Sequence[Any], Any] | None = None

    def __call__(
        self, *arguments: Collection[int] | Collection[str] | Collection[UUID]
    ) -> list[Any]:
        database = connections[DEFAULT_DB_ALIAS]
        sqlite = database.vendor == "sqlite"
        if self._compiled is None:
            rows = self._build(*map(Argument, range(len(arguments))))
            compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
            sql, fixed = compiler.as_sql()
            columns = [column for column, *_ in compiler.select]
            sql = _as_one_row(sql, len(columns)) if sqlite else sql
            self._compiled = compiler, sql, fixed, compiler.get_converters(columns)
        compiler, sql, fixed, converters = self._compiled
        values: list[Any] = [list(each) for each in arguments]
        if sqlite:
            values = [json.dumps(each, default=lambda key: key.hex) for each in values]
        else:  # a literal takes the column's type, without which PostgreSQL would not hash it
            values = [each if each and type(each[0]) is str else _array(each) for each in values]
        with database.cursor() as cursor:
            cursor.execute(sql, [values[p.position] if type(p) is Argument else p for p in fixed])
            found: list[Any] = json.loads(cursor.fetchone()[0]) if sqlite else cursor.fetchall()
        return list(
            map(tuple, compiler.apply_converters(found, converters) if converters else found)
        )


def _as_one_row(sql: str, width: int) -> str:
    """Python's SQLite gives up the interpreter after each row, and may wait long to get it back."""
    names = ", ".join(f"c{number}" for number in range(width))
    return f"WITH found({names}) AS ({sql}) SELECT json_group_array(json_array({names})) FROM found"


def columns_of(model: type[models.Model], through: str = "") -> list[str]:
    """In the order in which the model's constructor takes them. `through` is like "user__"."""
    return [through + field.attname for field in model._meta.concrete_fields]


def instances(row: Sequence[Any], *kinds: type[models.Model]) -> list[Any]:
    """From a row that has the columns of one model after another's."""
    values = iter(row)
    return [
        kind.from_db(DEFAULT_DB_ALIAS, names, list(islice(values, len(names))))
        for kind, names in zip(kinds, map(columns_of, kinds), strict=True)
    ]


def insert(
    model: type[models.Model],
    fields: str,
    rows: Sequence[Sequence[Any]],
    *,
    if_new: bool = False,
    replacing: str = "",
) -> None:
    """Like `bulk_create`. `fields` names the rows' columns, with spaces between.

    `replacing` names the unique fields by which a row takes the place of an earlier one.
    """
    columns, key = ([f'"{f.column}"' for f in _fields(model, some)] for some in (fields, replacing))
    given = _given(_fields(model, fields))
    statement = f'INSERT INTO "{model._meta.db_table}" ({", ".join(columns)}) {given}'
    if key:
        changes = ", ".join(f"{name} = excluded.{name}" for name in columns if name not in key)
        statement += f" ON CONFLICT ({', '.join(key)}) DO UPDATE SET {changes}"
    elif if_new:
        statement += " ON CONFLICT DO NOTHING"
    _write(statement, rows)


def update(model: type[models.Model], fields: str, rows: Sequence[Sequence[Any]]) -> None:
    """Like `bulk_update`. Each row is a primary key, and then the fields' values."""
    known = _fields(model, f"id {fields}")
    changes = ", ".join(f'"{field.column}" = c{n}' for n, field in enumerate(known) if n)
    statement = f'UPDATE "{model._meta.db_table}" SET {changes} FROM ({_given(known)}) AS given'
    if connections[DEFAULT_DB_ALIAS].vendor == "sqlite":
        _write(f"{statement} WHERE id = c0", rows)
    else:  # told how few the rows are, it does not read the whole table
        _write(f"{statement} WHERE id = c0 AND id = ANY(%s)", rows, _array(row[0] for row in rows))


def _fields(model: type[models.Model], names: str) -> list[Any]:
    return list(map(model._meta.get_field, names.split()))


def _given(fields: Sequence[Any]) -> str:
    """Selects the rows of one JSON parameter: a parameter for each value costs far more."""
    database, columns = connections[DEFAULT_DB_ALIAS], []
    sqlite = database.vendor == "sqlite"
    for n, field in enumerate(fields):
        if sqlite:
            columns.append(f"json_extract(value, '$[{n}]') AS c{n}")
        elif isinstance(field, models.JSONField):
            columns.append(f"value -> {n} AS c{n}")
        else:  # with no length, so that too long a text is refused and not cut
            columns.append(f"(value ->> {n})::{field.db_type(database).partition('(')[0]} AS c{n}")
    source = "json_each(%s)" if sqlite else "jsonb_array_elements(%s::jsonb)"
    return f"SELECT {', '.join(columns)} FROM {source} WHERE true"  # SQLite's upsert needs a WHERE


def _array(numbers: Iterable[object]) -> str:
    """PostgreSQL's literal for numbers or UUIDs."""
    return f"{{{','.join(map(str, numbers))}}}"


def _write(statement: str, rows: Sequence[Sequence[Any]], *more: str) -> None:
    database = connections[DEFAULT_DB_ALIAS]

    def as_text(value: UUID | datetime) -> str:
        if isinstance(value, UUID):
            return value.hex
        return str(database.ops.adapt_datetimefield_value(value))

    if rows:
        with database.cursor() as cursor:
            cursor.execute(statement, [json.dumps(rows, default=as_text), *more])

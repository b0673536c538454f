"""Writes the page's types and routes from the service's table of operations."""

import inspect
import json
from pathlib import Path

from msgspec import NODEFAULT, structs
from msgspec import inspect as types

from gridwright.service.operations import OPERATIONS, reply_type
from gridwright.service.request import File
from gridwright.web.routes import ROUTES, is_in_body

FOLDER = Path(__file__).parent.parent / "src" / "gridwright" / "page" / "backend"

_HEADING = "// Written by tools/page_types.py from the service's messages. Do not edit.\n"
_LINE_WIDTH = 100
_SIMPLE: dict[type[types.Type], str] = {
    types.AnyType: "any",
    types.BoolType: "boolean",
    types.BytesType: "Blob",
    types.DateType: "string",
    types.FloatType: "number",
    types.IntType: "number",
    types.NoneType: "null",
    types.StrType: "string",
}

Record = types.StructType | types.TypedDictType | types.DataclassType


class Declarations:
    """Spells types in TypeScript, and collects an interface for each record among them."""

    def __init__(self) -> None:
        self.interfaces: dict[type, str] = {}

    def spell(self, type_: types.Type, *, sent: bool = False) -> str:
        match type_:
            case types.Metadata(type=inner):
                return self.spell(inner, sent=sent)
            case types.LiteralType(values=values):
                return " | ".join(map(json.dumps, values))
            case types.UnionType(types=options):
                return " | ".join(self.spell(option, sent=sent) for option in options)
            case types.TupleType(item_types=items):
                return f"[{', '.join(map(self.spell, items))}]"
            case types.CollectionType(item_type=item):
                spelt = self.spell(item, sent=sent)
                return f"({spelt})[]" if "|" in spelt else f"{spelt}[]"
            case types.DictType(value_type=types.AnyType()):
                # The page has its own types for drafts, moves and settings.
                return "object" if sent else "any"
            case types.DictType(key_type=key, value_type=value):
                return f"Record<{self.spell(key)}, {self.spell(value)}>"
            case types.StructType() | types.TypedDictType() | types.DataclassType():
                return "Blob" if type_.cls is File else self._declare(type_, sent)
        return _SIMPLE[type(type_)]

    def _declare(self, record: Record, sent: bool) -> str:
        lines, name = [], record.cls.__name__
        doc = inspect.cleandoc(record.cls.__doc__ or "")
        if doc and not doc.startswith(f"{name}("):  # A dataclass makes one up from its fields.
            lines.append(f"/** {' '.join(doc.split())} */")
        lines.append(f"export interface {name} {{")
        for field in record.fields:
            # A reply leaves out only what is UNSET.
            optional = not field.required and (sent or field.default is NODEFAULT)
            lines.append(f"  {field.name}{'?' * optional}: {self.spell(field.type, sent=sent)};")
        self.interfaces[record.cls] = "\n".join([*lines, "}\n"])
        return name


def messages() -> str:
    found, table = Declarations(), ""
    for name, request in OPERATIONS.items():
        sent = found.spell(types.type_info(request), sent=True)
        reply = found.spell(types.type_info(reply_type(name)))
        table += f"  {name}: {{ request: {sent}; reply: {reply} }};\n"
    names = [record.__name__ for record in found.interfaces]
    if twice := {name for name in names if names.count(name) > 1}:
        raise ValueError(f"TypeScript would merge the messages that are both called {twice}.")
    operations = f"export interface Operations {{\n{table}}}\n"
    return "\n".join([_HEADING, operations, *found.interfaces.values()])


def routes() -> str:
    table = ""
    for name, route in ROUTES.items():
        fields = [f.name for f in structs.fields(OPERATIONS[name]) if is_in_body(route, f.name)]
        body = route.body or fields
        row = [route.method, route.path.replace("{question}", name), *([body] if body else [])]
        table += _wrapped(row, "  ", f"{name}: ")
    row_type = "[method: string, path: string, body?: string | string[]]"
    return (
        f"{_HEADING}\n/**\n * The body is one field, or an object of several.\n"
        f' * @type {{Record<keyof import("./messages.js").Operations, {row_type}>}}\n */\n'
        f"export const ROUTES = {{\n{table}}};\n"
    )


def _wrapped(value: object, indent: str, key: str = "") -> str:
    """As Biome lays it out: on one line if that fits, or else with an item on each."""
    line = f"{indent}{key}{json.dumps(value)},"
    if len(line) <= _LINE_WIDTH or not isinstance(value, list):
        return f"{line}\n"
    items = "".join(_wrapped(item, f"{indent}  ") for item in value)
    return f"{indent}{key}[\n{items}{indent}],\n"


def files() -> dict[Path, str]:
    return {FOLDER / "messages.d.ts": messages(), FOLDER / "routes.js": routes()}


if __name__ == "__main__":
    for path, text in files().items():
        path.write_text(text, encoding="utf-8", newline="\n")

"""Fails if code outside families/ and formats/ asks which kind a puzzle is by naming one.

Such code shuts out plug-in families. It should ask the Family.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from ast_grep_py import SgNode, SgRoot

from gridwright.families.family import BUILT_IN

PACKAGE = Path(__file__).parent.parent / "src" / "gridwright"
EXEMPT = ("families", "formats")
LANGUAGES = {".py": "python", ".js": "javascript"}

_WORDS = ("string", "template_string", "property_identifier", "shorthand_property_identifier")
_WRAPPERS = {"tuple", "list", "set", "array", "parenthesized_expression", "computed_property_name"}
_SET_MAKERS = {"set", "frozenset", "Set", "Map"}
_SEARCHES = {"includes", "has", "indexOf", "startswith", "startsWith"}


def offences(source: str, language: str) -> list[int]:
    """The lines that compare with a kind's name, or key a table by it."""
    nodes = list(_descendants(SgRoot(source, language).root()))
    named = [n for n in nodes if n.kind() in _WORDS and n.text().strip("\"'`") in BUILT_IN]
    # A constant that holds such a name counts as the name.
    constants = {name for node in named if (name := _assigned_to(node))}
    named += [n for n in nodes if n.kind() == "identifier" and n.text() in constants]
    return sorted({node.range().start.line + 1 for node in named if _is_switched_on(node)})


def _descendants(node: SgNode) -> Iterator[SgNode]:
    for child in node.children():
        yield child
        yield from _descendants(child)


def _text(node: SgNode, *fields: str) -> str:
    """The text of the first of these fields that the node has."""
    return next((part.text() for field in fields if (part := node.field(field))), "")


def _use(node: SgNode) -> tuple[SgNode, SgNode]:
    """The node with any collections around it, and what holds that."""
    for parent in node.ancestors():
        is_arguments = parent.kind() in ("arguments", "argument_list")
        maker = _text(parent.ancestors()[0] if is_arguments else parent, "function", "constructor")
        if parent.kind() not in _WRAPPERS and maker not in _SET_MAKERS:
            return node, parent
        node = parent
    return node, node


def _assigned_to(node: SgNode) -> str:
    _, parent = _use(node)
    is_assignment = parent.kind() in ("assignment", "variable_declarator")
    return _text(parent, "left", "name") if is_assignment else ""


def _is_switched_on(node: SgNode) -> bool:
    whole, parent = _use(node)
    match parent.kind():
        case "comparison_operator" | "case_pattern" | "union_pattern" | "keyword_pattern":
            return True
        case "switch_case" | "object" | "method_definition":
            return node.kind() != "identifier" or parent.kind() == "switch_case"
        case "binary_expression":
            return _text(parent, "operator") in ("==", "===", "!=", "!==", "in")
        case "pair":
            return _text(parent, "key") == whole.text()
        case "member_expression":
            return _text(parent, "property") in _SEARCHES
        case "arguments" | "argument_list":
            return _text(parent.ancestors()[0], "function").rpartition(".")[2] in _SEARCHES
    return _text(whole, "constructor") == "Map"


def main(package: Path = PACKAGE) -> int:
    found = 0
    for path in sorted(package.rglob("*")):
        if path.suffix in LANGUAGES and path.relative_to(package).parts[0] not in EXEMPT:
            source = path.read_text(encoding="utf-8")
            for line in offences(source, LANGUAGES[path.suffix]):
                found += 1
                print(f"{path}:{line}: {source.splitlines()[line - 1].strip()}")
    if found:
        print(f"{found} places name a kind of puzzle. Ask its Family.")
    return int(found > 0)


if __name__ == "__main__":
    sys.exit(main())

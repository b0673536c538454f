"""Clues in words, for screen readers."""

from dataclasses import fields

from gridwright.core.rule import Rule


def spoken(rule: Rule) -> str:
    """The rule's label, with the numbers that the label leaves to the picture."""
    words = [rule.label]
    for field in fields(rule):
        value = getattr(rule, field.name)
        if field.name == "digits":
            words.append(f"digits {' '.join(map(str, value))}")
        elif type(value) is int and not rule.label.startswith(f"the {value}"):
            words.append(f"{field.name} {value}")
    return ", ".join(words)

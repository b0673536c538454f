"""Puts it together: a puzzle of drawings and words becomes one of rules and readings."""

import logging
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from gridwright import rules
from gridwright.core.errors import PuzzleError
from gridwright.core.notices import Note, OnlyDrawn, Unenforced
from gridwright.core.puzzle import Puzzle
from gridwright.core.readings import Reading, released
from gridwright.core.rule import Rule
from gridwright.core.scene import Shape
from gridwright.families import family_of, validate
from gridwright.formats import drawings
from gridwright.formats.drawn import clues as drawn
from gridwright.formats.drawn import clues_in
from gridwright.formats.drawn.clues import Clue
from gridwright.formats.words import doubts, solving
from gridwright.formats.words.binding import Binder, Bound
from gridwright.formats.words.convention import usual_sentences
from gridwright.formats.words.grammar import Grammar, Sentence
from gridwright.formats.words.meanings import HOUSES, MAY_REPEAT
from gridwright.formats.words.modifiers import with_modifiers
from gridwright.formats.words.names import subject_of
from gridwright.formats.words.placing import is_subject
from gridwright.formats.words.sentences import sentences_of

_BY_CUSTOM = Note("The puzzle does not state its rules, so its clues are read in the usual way.")
UNREAD = Unenforced("The words and drawings could not be read, so what they state is not enforced.")


def understood(puzzle: Puzzle, *, declares_cages: bool = False) -> Puzzle:
    """The puzzle with the rules that its words and drawings state, and a reading of each.

    With `declares_cages`, the source holds its rules as such, killer cages among them.
    """
    rules.all_rules()  # A plug-in that does not load is for the user to mend.
    unsure = doubts.HOUSES if declares_cages else (*doubts.HOUSES, rules.KillerCage)
    declared = {rule for rule in puzzle.rules if not isinstance(rule, unsure)}
    try:
        read = validate(_understood(puzzle, declared))
        if puzzle.description:
            if declared and read.unenforced and solving.solutions(read) == 0:
                # Then the strange words do change what the declared rules mean.
                read = validate(_understood(puzzle, ()))
            return solving.flagged(read)
        # Without words, a tool that declares its rules has left none to miss.
        return read if declares_cages else solving.with_unstated_rule(read) or solving.flagged(read)
    except Exception:
        logging.getLogger(__name__).debug("the words are not read", exc_info=True)
        # Whatever went wrong, the puzzle can still be played as it is drawn.
        return replace(puzzle, warnings=(*puzzle.warnings, UNREAD))


def _understood(puzzle: Puzzle, declared: Collection[Rule]) -> Puzzle:
    text: list[Sentence] = []
    if puzzle.description:
        text = list(Grammar(tuple(rules.all_rules().values())).read(puzzle.description))
    clues = clues_in(puzzle)
    ours = _own_sentences(puzzle)
    text = [replace(s, statements=()) if s.text in ours else s for s in text]
    if (with_values := with_modifiers(text)) != text:
        # Hidden cells stand or fall with all the clues that read their values.
        read = _read(puzzle, clues, with_values, [], ours, declared)
        if _is_sound(read):
            return with_drawings_counted(read, clues)
    by_custom = all(
        each.statements is not None and all(one.rule == HOUSES for one in each.statements)
        for each in text
    )
    usual = list(usual_sentences(clues, puzzle.board)) if by_custom and puzzle.decorations else []

    def read_with(usual: list[Sentence]) -> Puzzle:
        read = _read(puzzle, clues, text, usual, ours, declared)
        if any(reading.rules for reading in read.readings[len(set(text)) :]):
            read = replace(read, warnings=(*read.warnings, _BY_CUSTOM))
        read = _vetoed(read)
        return with_drawings_counted(_without(read, doubts.without_their_houses(read)), clues)

    read = read_with(usual)
    if _BY_CUSTOM in read.warnings and solving.solutions(read) == 0:
        return read_with([])
    return read


def _is_sound(puzzle: Puzzle) -> bool:
    try:
        validate(puzzle)
    except PuzzleError:
        return False
    return any(rule.changes_values for rule in puzzle.rules) and not doubts.broken_by_answer(puzzle)


def _own_sentences(puzzle: Puzzle) -> dict[str, list[Bound]]:
    """A link that Gridwright wrote states each rule that it holds in that rule's own words."""
    ours = {family_of(puzzle).goal(puzzle): [Bound(())]}
    for rule in puzzle.rules if puzzle.description else ():
        for sentence in sentences_of(rule.sentence()):
            ours.setdefault(sentence, []).append(Bound((rule,)))
    return ours


def _read(
    puzzle: Puzzle,
    clues: Sequence[Clue],
    text: list[Sentence],
    usual: list[Sentence],
    ours: Mapping[str, list[Bound]],
    declared: Collection[Rule],
) -> Puzzle:
    binder = Binder(puzzle, clues, text + usual)
    bound = binder.bind()
    usual = [s for s in usual if any(one.clues for e in s.statements or () for one in bound[e])]
    strange = {
        sentence
        for sentence in text
        if sentence.statements is None
        or not all(bound[each] or each.rule == MAY_REPEAT for each in sentence.statements)
        or any(doubts.forbids_allowed_repeats(each, bound) for each in sentence.statements)
    }
    doubt = doubts.Doubts(strange, puzzle, declared)
    found: dict[Sentence, list[Bound]] = {}
    stated: set[Rule] = set()
    for sentence in text + usual:
        own = [(binder.defined[e], one) for e in sentence.statements or () for one in bound[e]]
        stated.update(rule for _, one in own for rule in one.rules)
        if any(doubt.about(r, e.subject, e.colours) for e, one in own for r in one.rules):
            strange.add(sentence)
        found[sentence] = ours.get(sentence.text) or [one for _, one in own]

    kept = [s for s in found if s not in strange]
    enforced = dict.fromkeys(rule for s in kept for one in found[s] for rule in one.rules)
    has_cages = any(each.subject == "cage" for each in bound)
    explains_cages = any(each.subject == "cage" for s in kept for each in s.statements or ())
    gone = [
        rule
        for rule in puzzle.rules
        if rule not in enforced
        and (rule not in declared or (explains_cages and isinstance(rule, rules.KillerCage)))
        and (
            (rule in stated and not isinstance(rule, doubts.HOUSES))
            or (has_cages and isinstance(rule, rules.KillerCage))
            or doubt.about_unstated(rule, subject_of(type(rule)))
        )
    ]
    shapes = puzzle.decorations
    stand_ins = {rule: tuple(rule.draw(puzzle)) for rule in gone}
    read = released(puzzle, gone)
    read = replace(read, rules=tuple(dict.fromkeys((*read.rules, *enforced))))
    for sentence in dict.fromkeys(text + usual):
        shown = [
            s for one in found[sentence] for c in one.clues for s in _shapes(c, shapes, stand_ins)
        ]
        if sentence in strange:
            reading = Reading(sentence.text, "unenforced", (), tuple(dict.fromkeys(shown)))
            read = _with_unenforced(read, reading)
        else:
            read = with_reading(read, sentence, found[sentence], shown)
    marks = [c for c in clues if any(is_subject(c, mark) for mark in ("dot", "x", "v"))]
    unread = [_mark_rule(mark) for mark in _unread(read, marks)]
    return _without(read, doubts.without_their_marks(read.rules, [*gone, *unread]))


def _mark_rule(mark: Clue) -> Rule:
    assert isinstance(mark, drawn.EdgeMark)
    return (rules.WhiteDot if is_subject(mark, "dot") else rules.XV)(mark.cells)


def _shapes(
    clue: Clue, shapes: Sequence[Shape], stand_ins: dict[Rule, tuple[Shape, ...]]
) -> Iterator[Shape]:
    yield from (shapes[index] for index in clue.drawings)
    if isinstance(clue, drawn.Cage) and clue.rule:
        yield from stand_ins.get(clue.rule, ())


def with_reading(
    puzzle: Puzzle, sentence: Sentence, found: Sequence[Bound], shown: Iterable[Shape]
) -> Puzzle:
    own = tuple(dict.fromkeys(rule for one in found for rule in one.rules))
    shapes = dict.fromkeys(shown)
    if shapes:
        # A reading is shown wholly by decorations, or wholly by its rules.
        held = (one for one in found if not any(clue.drawings for clue in one.clues))
        undrawn = [r for one in held for r in one.rules if not one.clues or r == _rule_of(one)]
        shapes |= dict.fromkeys(shape for rule in undrawn for shape in rule.draw(puzzle))
    present = set(puzzle.decorations)
    reading = Reading(sentence.text, "enforced" if found else "remark", own, tuple(shapes))
    return replace(
        puzzle,
        decorations=(*puzzle.decorations, *(shape for shape in shapes if shape not in present)),
        readings=(*puzzle.readings, reading),
    )


def _rule_of(one: Bound) -> Rule | None:
    return one.clues[0].rule if isinstance(one.clues[0], drawn.Cage) else None


def _with_unenforced(puzzle: Puzzle, reading: Reading) -> Puzzle:
    is_quoted = any(each.words and each.words in reading.words for each in puzzle.unenforced)
    warning = () if is_quoted else (Unenforced(words=reading.words),)
    return replace(
        puzzle, readings=(*puzzle.readings, reading), warnings=(*puzzle.warnings, *warning)
    )


def _vetoed(puzzle: Puzzle) -> Puzzle:
    """One clue that the stored answer breaks shows that its like mean something else."""
    broken = set(doubts.broken_by_answer(puzzle))
    if not broken:
        return puzzle
    read = {rule for reading in puzzle.readings for rule in reading.rules}
    kinds = dict.fromkeys(type(rule) for rule in puzzle.rules if rule in broken - read)
    broken |= {rule for rule in puzzle.rules if type(rule) in kinds and rule not in read}
    warnings = [
        Unenforced(f"The stored solution breaks the {kind.name} rule, so it is not enforced.")
        for kind in kinds
    ]
    return _without(replace(puzzle, warnings=(*puzzle.warnings, *warnings)), broken)


def _without(puzzle: Puzzle, doubted: Collection[Rule]) -> Puzzle:
    """Releases these rules, with every reading that has one of them."""
    gone = set(doubted)
    if not gone:
        return puzzle
    while True:
        hit = [reading for reading in puzzle.readings if gone.intersection(reading.rules)]
        more = {rule for reading in hit for rule in reading.rules}
        more.update(doubts.without_their_marks(puzzle.rules, gone))
        if more <= gone:
            break
        gone |= more
    puzzle = released(puzzle, [rule for rule in puzzle.rules if rule in gone])
    warnings = (*puzzle.warnings, *(Unenforced(words=reading.words) for reading in hit))
    readings = (
        replace(each, status="unenforced", rules=()) if each in hit else each
        for each in puzzle.readings
    )
    return replace(puzzle, readings=tuple(readings), warnings=tuple(dict.fromkeys(warnings)))


def _unread(puzzle: Puzzle, clues: Iterable[Clue]) -> list[Clue]:
    read = {shape for each in puzzle.readings if each.rules for shape in each.drawings}
    return [c for c in clues if not all(puzzle.decorations[i] in read for i in c.drawings)]


def with_drawings_counted(puzzle: Puzzle, clues: Sequence[Clue]) -> Puzzle:
    """The reader warned of every drawing. Now that some are rules, only the rest need it."""
    read = {shape for each in puzzle.readings if each.rules for shape in each.drawings}
    if not read:
        return puzzle
    # Where every sentence is understood and none speaks of it, shading is ornament.
    is_told = bool(puzzle.description) and all(r.status != "unenforced" for r in puzzle.readings)
    left = {
        frozenset(unread)
        for clue in clues
        if not (is_told and isinstance(clue, drawn.Shading) and _BY_CUSTOM not in puzzle.warnings)
        if (unread := [i for i in clue.drawings if puzzle.decorations[i] not in read])
    }
    warnings = [each for each in puzzle.warnings if not isinstance(each, OnlyDrawn)]
    if left:
        warnings.append(drawings.drawn_warning(len(left), "other clue"))
    return replace(puzzle, warnings=tuple(warnings))

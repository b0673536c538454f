"""What a step's picture and hint point to, whatever the shape of its proof."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from gridwright.explainer import proofs
from gridwright.explainer.proofs import Link, Marks
from gridwright.explainer.wording.chains import noted_consequences
from gridwright.explainer.wording.context import StepContext
from gridwright.explainer.wording.houses import blocking


class Highlights(NamedTuple):
    houses: Sequence[int] = ()
    """Where to look. With none it is the clues, and with none of those, the cells named below."""
    cover_houses: Sequence[int] = ()
    """Shaded like `houses`, but not named in a hint."""
    clues: Sequence[int] = ()
    pattern: Sequence[int] = ()
    """Cells in the pattern's colour."""
    contrast: Sequence[int] = ()
    """Cells in the second colour, such as fins."""
    read: Sequence[int] = ()
    """Other cells whose candidates the step reads."""
    ringed: Sequence[Marks] = ()
    chains: Sequence[Sequence[Link]] = ()
    """Each is drawn as a line from link to link."""


def highlights_of(step: StepContext[object]) -> Highlights:
    state = step.state
    match proof := step.deduction.proof:
        case proofs.Single(house=None):
            return Highlights()
        case proofs.Single():
            assert proof.house is not None
            is_hidden = step.deduction.technique == "hidden single"
            return Highlights(
                [proof.house], contrast=blocking(step, proof.house) if is_hidden else ()
            )
        case proofs.Subset():
            return _ringing(_marks(proof.cells, proof.digits), [proof.group])
        case proofs.Fish():
            shown = _ringing(_marks(proof.places, 1 << proof.digit), proof.base_houses)
            if len(proof.base_houses) > 1:
                return shown._replace(cover_houses=proof.cover_houses, contrast=proof.fins)
            houses = [*proof.base_houses, *proof.cover_houses, proof.house_with_one_place]
            return shown._replace(houses=[house for house in houses if house is not None])
        case proofs.StrongLinks():
            ends = [end for link in proof.links for end in (link.near, link.far)]
            marks = _marks([cell for end in ends for cell in end], 1 << proof.digit)
            chain = [
                Link(end[len(end) // 2], 1 << proof.digit, n % 2 == 1, "house", -1)
                for n, end in enumerate(ends)
            ]
            return _ringing(marks, [link.house for link in proof.links])._replace(chains=[chain])
        case proofs.Colouring():
            marks = _marks(proof.first_colour + proof.second_colour, 1 << proof.digit)
            return _ringing(marks)._replace(contrast=proof.second_colour)
        case proofs.Wing():
            pivot = [cell for cell, _ in proof.pivot if proof.house is None]
            return _ringing(proof.pivot + proof.pincers)._replace(contrast=pivot)
        case proofs.AlmostLockedSets(first=first, second=second):
            marks = _marks(first.cells, first.digits) + _marks(second.cells, second.digits)
            return _ringing(marks)._replace(contrast=first.cells)
        case proofs.SueDeCoq(first=first, second=second):
            marks = _marks(first.cells, first.digits) + _marks(second.cells, second.digits)
            marks += _marks(proof.core, proof.core_digits)
            return _ringing(marks, [first.group, second.group])._replace(contrast=proof.core)
        case proofs.EitherOrs(links=joined):
            claims = [claim for link in joined for claim in (link.near, link.far)]
            chain = [
                Link(claim.cells[len(claim.cells) // 2], 1 << claim.digit, n % 2 == 1, "house", -1)
                for n, claim in enumerate(claims)
            ]
            sets = [link.cells or link.near.cells + link.far.cells for link in joined]
            return Highlights(
                pattern=[cell for cells in sets for cell in cells],
                contrast=[cell for cells in sets[1::2] for cell in cells],
                ringed=[(cell, 1 << claim.digit) for claim in claims for cell in claim.cells],
                chains=[chain],
            )
        case proofs.HiddenRectangle():
            shown = _ringing(_marks(proof.corners, proof.pair), proof.houses)
            return shown._replace(contrast=proof.corners[:1])
        case proofs.NestedTrial(outer=outer):
            noted = [outer.supposed, *noted_consequences(outer)]
            tried = [trial.supposed.cell for trial in proof.inner]
            return _following([outer.supposed, *outer.consequences], noted)._replace(contrast=tried)
        case proofs.DeadlyPattern(partners=partners):
            marks = _marks(proof.loop, proof.pair) or proof.extras
            return _ringing(marks + (_marks(partners.cells, partners.digits) if partners else []))
        case proofs.OneClue():
            reads = proof.on_candidates or step.deduction.technique in (
                "required digit",
                "clue pointing",
            )
            return Highlights(clues=[proof.clue], read=state.variables(proof.clue) if reads else ())
        case proofs.Crossing():
            return Highlights(clues=proof.runs)
        case proofs.DerivedSum():
            clues = proof.added_clues + proof.subtracted_clues
            return Highlights(proof.houses, (), clues, [term.cell for term in proof.terms])
        case proofs.CombinedSum():
            return Highlights(
                [house.index for house in proof.houses if len(proof.houses) <= 4],
                clues=[clue.index for clue in proof.clues],
                pattern=[term.cell for term in proof.terms if term.weight > 0],
                contrast=[term.cell for term in proof.terms if term.weight < 0],
                ringed=[(cell, part.digits) for part in proof.extremes for cell in part.cells],
            )
        case proofs.EqualSets():
            ringed = _marks(proof.cells + proof.other_cells, proof.digits)
            return Highlights(pattern=proof.cells, contrast=proof.other_cells, ringed=ringed)
        case proofs.SharedHouse():
            parts = [proof.narrowed, *proof.others]
            clues = [part.clue for part in parts if part.clue is not None]
            return Highlights([proof.house], (), clues, [v for part in parts for v in part.cells])
        case proofs.Chain() | proofs.Cases():
            chains = proof.chains if isinstance(proof, proofs.Cases) else [proof]
            links = [link for chain in chains for link in chain.links]
            return _following(links, links)._replace(chains=[chain.links for chain in chains])
        case proofs.Trial(supposed=supposed, contradiction=end):
            failing: Sequence[int] = [end.source]
            if end.why == "house":
                failing = state.model.distincts[end.source].variables
            elif end.why == "clue":
                failing = state.variables(end.source)
            noted = [supposed, *noted_consequences(proof)]
            return _following([supposed, *proof.consequences], noted)._replace(contrast=failing)
        case proofs.Repeats():
            return Highlights(clues=proof.clues, read=proof.cells)
        case proofs.HeldDigit():
            return _ringing(_marks(proof.places, 1 << proof.digit))._replace(clues=proof.clues)
        case proofs.EqualCells():
            return Highlights([proof.house], pattern=[proof.cell, proof.twin])
        case proofs.DigitCount():
            return _counted(proof)
        case proofs.Crowding():
            shown = Highlights(clues=proof.clues, pattern=proof.cells)
            return _failing(step, shown, [part.failure for part in proof.crowded])
        case proofs.Split():
            return _split(step, proof)
        case _:
            assert_never(proof)


def _marks(cells: Sequence[int], digits: int) -> list[Marks]:
    return [(cell, digits) for cell in cells]


def _ringing(marks: Sequence[Marks], houses: Sequence[int] = ()) -> Highlights:
    return Highlights(houses, pattern=[cell for cell, _ in marks], ringed=marks)


def _following(links: Sequence[Link], noted: Sequence[Link]) -> Highlights:
    return Highlights(
        pattern=[link.cell for link in links if link.why == "supposed"],
        read=[link.cell for link in links],
        ringed=[(link.cell, link.values) for link in noted if link.holds],
    )


def _counted(proof: proofs.DigitCount) -> Highlights:
    needs = [*proof.needs, *filter(None, [proof.narrowed])]
    cells = [cell for need in proof.needs for cell in need.cells] + proof.cells
    return _ringing(_marks(cells, proof.digits), proof.houses)._replace(
        clues=[clue for need in needs for clue in need.clues],
        contrast=proof.narrowed.cells if proof.narrowed else (),
    )


def _split(step: StepContext[object], proof: proofs.Split) -> Highlights:
    supposed = [branch.supposed for branch in proof.branches if branch.supposed]
    found = [each for branch in proof.branches for each in branch.consequences]
    marks = [own for each in found for own in each.narrowed]
    marks += [(v, 1 << held.digit) for each in found for held in each.held for v in held.places]
    shown = Highlights(
        cover_houses=[each.source for each in found if each.why == "house"],
        clues=[*proof.clues, *(clue for each in found for clue in each.clues)],
        pattern=proof.cells + [cell for cell, _ in supposed],
        read=[cell for cell, _ in marks],
        ringed=marks,
    )
    return _failing(step, shown, [branch.failure for branch in proof.branches if branch.failure])


def _failing(
    step: StepContext[object], shown: Highlights, failures: Sequence[proofs.Failure]
) -> Highlights:
    """Adds the cells where something fails, in the second colour."""
    cells = [cell for failure in failures for cell in failure.cells]
    for failure in failures:
        cells += [cell for clue in failure.clues for cell in step.state.variables(clue)]
        if failure.why == "cell":
            cells.append(failure.source)
        elif failure.why == "house":
            house = step.state.model.distincts[failure.source].variables
            cells += [cell for cell in house if step.state.masks[cell] & failure.digits]
    return shown._replace(contrast=[cell for cell in cells if cell not in shown.pattern])

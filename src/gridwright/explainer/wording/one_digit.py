"""Fish, short chains on one digit, and colouring."""

from gridwright.explainer.proofs import Colouring, Fish, StrongLinks
from gridwright.explainer.wording.context import StepContext, Wording, sentence


def _fish(step: StepContext[Fish]) -> str:
    digit, fins = step.proof.digit, step.proof.fins
    base, cover = step.houses(*step.proof.base_houses), step.houses(*step.proof.cover_houses)
    if not fins:
        return (
            f"the {digit}s of {base} must be in {cover}. That uses up the {digit}s of {cover}, "
            f"so {step.outcome}."
        )
    fin = "the fin" if len(fins) == 1 else "the fins"
    return (
        f"the {digit}s of {base} must be in {cover}, or in {fin} {step.cells(fins)}. Either "
        f"{'the' if len(fins) == 1 else 'a'} fin is {digit}, or {base} use up the {digit}s of "
        f"{cover}. Either way, {step.outcome}."
    )


def _strong_links(step: StepContext[StrongLinks]) -> str:
    digit, links = step.proof.digit, step.proof.links
    (house, near, far), *others = (
        (step.houses(link.house), step.cells(link.near, "or"), step.cells(link.far, "or"))
        for link in links
    )
    told = [f"if the {digit} of {house} is not in {near}, it is in {far}."]
    told += [
        f"Then the {digit} of {house} is not in {near}, so it is in {far}."
        for house, near, far in others
    ]
    ends = sorted({*links[0].near, *links[-1].far})
    sees = step.seen_by_all(ends)
    return f"{' '.join(told)} So {step.cells(ends, 'or')} is {digit}. {sentence(sees)}."


def _colouring(step: StepContext[Colouring]) -> str:
    digit, sides = step.proof.digit, (step.proof.first_colour, step.proof.second_colour)
    opening = (
        f"follow the houses that have just two places for {digit}: it goes either in "
        f"{step.cells(sides[0])}, or in {step.cells(sides[1])}."
    )
    for side in sides:
        if step.change.removed.keys() & set(side):
            clashes = [(a, b) for a in side for b in side if a < b and b in step.state.peers(a)]
            if clashes:
                return f"{opening} But {step.cells(clashes[0])} see each other, so {step.outcome}."
    return f"{opening} {step.seen_by('a cell of each set')}."


_FISH = ("X-wing", "swordfish", "jellyfish")
_FINNED_FISH = tuple(f"finned {fish}" for fish in _FISH)
_STRONG_LINKS = (
    "skyscraper",
    "two-string kite",
    "turbot fish",
    "empty rectangle",
    "grouped turbot fish",
    "three strong links",
)

WORDINGS: dict[str, Wording] = {"colouring": _colouring}
WORDINGS |= dict.fromkeys(_FISH + _FINNED_FISH, _fish)
WORDINGS |= dict.fromkeys(_STRONG_LINKS, _strong_links)

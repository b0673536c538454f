"""A step as the kernel gives it, in variables and masks."""

from msgspec import Struct, json

from gridwright.explainer.proofs import Marks, Proof


class Deduction(Struct):
    technique: str
    tenths: int
    """Its rating."""
    placements: list[Marks]
    eliminations: list[Marks]
    premises: list[Marks]
    """Candidates that must already be gone."""
    proof: Proof


decode_steps = json.Decoder(list[Deduction]).decode

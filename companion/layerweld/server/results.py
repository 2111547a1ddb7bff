"""The planner's decisions as a plugin shows them."""

from collections.abc import Sequence
from hashlib import blake2b

from layerweld.design import Artboard, Box
from layerweld.edits import REASONS
from layerweld.edits.steps import Decision, Rename
from layerweld.render import painted_box
from layerweld.server.protocol import Proposal, Result


def result(request_id: int, artboard: Artboard, decisions: Sequence[Decision], threshold: float) -> Result:
    merged = sum(
        len(decision.group.layers) - 1
        for decision in decisions
        if decision.action != "skip" and decision.group.confidence >= threshold
    )
    proposals = [_proposal(artboard, decision) for decision in decisions]
    return Result(request_id, proposals, threshold, len(artboard.leaves), len(artboard.leaves) - merged)


def _proposal(artboard: Artboard, decision: Decision) -> Proposal:
    group, step = decision.group, decision.step
    boxes = [painted_box(artboard.placed[layer]) for layer in group.layers if layer in artboard.placed]
    return Proposal(
        key=blake2b("\0".join(sorted(group.layers)).encode(), digest_size=8).hexdigest(),
        layers=group.layers,
        kind=group.kind,
        name=group.name,
        confidence=group.confidence,
        box=Box.around(boxes or [Box(0, 0, 0, 0)]),
        action=decision.action,
        step=step,
        folder=decision.folder,
        reason=decision.reason,
        explanation=REASONS[decision.reason] if decision.reason else None,
        marks_only=isinstance(step, Rename) and step.name == artboard.placed[step.layer].layer.name,
    )

"""A stand-in for the network, so that tests of what surrounds it do not depend on the weights."""

from layerweld.design import Group, Kind, LayerType
from layerweld.grouping.bitmaps import bitmap_key

SURE, UNSURE = 0.9, 0.2


class RuleGrouper:
    """Joins consecutive small leaves that touch. It is unsure of a group that has no bitmap."""

    provider = "CPUExecutionProvider"
    uses_one_core = True

    def __init__(self, model=None, device="auto"):
        pass

    def group(self, artboard, bitmaps, min_confidence=0.4):
        runs = [[]]
        for leaf in artboard.leaves:
            fits = leaf.layer.type is not LayerType.TEXT and max(leaf.box.width, leaf.box.height) <= 64
            if not (fits and any(leaf.box.grown(1).overlaps(other.box) for other in runs[-1][-8:])):
                runs.append([])
            if fits:
                runs[-1].append(leaf)
        groups = (
            Group(
                tuple(leaf.layer.id for leaf in run),
                Kind.ICON,
                "icon",
                SURE if any(bitmap_key(leaf) in bitmaps for leaf in run) else UNSURE,
            )
            for run in runs
            if len(run) > 1
        )
        return [group for group in groups if group.confidence >= min_confidence]

"""Which icons are ours to name: a designer's name wins."""

import re
from collections.abc import Sequence

from layerweld.design import Artboard, Group, Kind, Placed
from layerweld.edits.members import folders_of
from layerweld.edits.tags import is_meaningful, untagged

_JUST_ICON = re.compile(r"(?:icons?|ico?|图标|[\W\d_])*", re.IGNORECASE)
_LARGEST_ICON_BOARD = 256  # A larger artboard is a screen, and its name is not that of a picture on it.


def says_what_it_shows(name: str) -> bool:
    return is_meaningful(name) and not _JUST_ICON.fullmatch(name)


def nameless_icons(artboard: Artboard, groups: Sequence[Group]) -> dict[Group, list[Placed]]:
    """With their leaves."""
    icons = {g: [artboard.placed[id_] for id_ in g.layers] for g in groups if g.kind is Kind.ICON}
    if not icons:
        return {}
    folders = folders_of(artboard)
    is_screen = not artboard.is_component and max(artboard.root.own_box) > _LARGEST_ICON_BOARD

    def is_nameless(leaves: list[Placed]) -> bool:
        members = folders.lift(leaves)
        holders = (f for f in members and folders.holding_exactly(members) if f.parent or not is_screen)
        return not any(says_what_it_shows(untagged(holder.layer.name)) for holder in holders)

    return {group: leaves for group, leaves in icons.items() if is_nameless(leaves)}

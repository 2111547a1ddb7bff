"""From a group's leaves to the layers that a step names."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Set
from weakref import WeakKeyDictionary

from layerweld.design import Artboard, Box, LayerType, Placed
from layerweld.edits.masks import Masks
from layerweld.edits.painting import paints

_MAX_PADDING = 0.75  # Of the artwork's longer side, between it and bounds that still belong to it.
_MAX_GROWTH = 3  # From a folder around the artwork to the next, if that is to be the artwork's too.


class Folders:
    """An artboard's folders, and what in them can be seen."""

    def __init__(self, artboard: Artboard) -> None:
        self._order = {id_: place for place, id_ in enumerate(artboard.placed)}
        self.children: dict[str, list[Placed]] = {}
        self._seen: set[str] = set()  # Layers that paint, or hold one that does.
        self._seen_children: Counter[str] = Counter()
        self._heights: Counter[Placed] = Counter()
        for id_, placed in reversed(artboard.placed.items()):
            if placed.parent:
                parent = placed.parent.layer.id
                self._heights[placed.parent] = max(self._heights[placed.parent], self._heights[placed] + 1)
                self.children.setdefault(parent, []).append(placed)
                if id_ in self._seen_children or (placed.shown and paints(placed.layer)):
                    self._seen.add(id_)
                    self._seen_children[parent] += 1
        for siblings in self.children.values():
            siblings.reverse()
        self.masks = Masks(self.children)

    def is_seen(self, placed: Placed) -> bool:
        return placed.layer.id in self._seen

    def height(self, placed: Placed) -> int:
        """How many levels of layers it holds."""
        return self._heights[placed]

    def in_order(self, layers: Iterable[Placed]) -> list[Placed]:
        return sorted(layers, key=lambda placed: self._order[placed.layer.id])

    def lift(self, leaves: Sequence[Placed]) -> list[Placed]:
        """The painted leaves, with each folder that shows nothing else in place of its contents."""
        pending = [leaf for leaf in leaves if self.is_seen(leaf)]
        counts: Counter[str] = Counter()
        whole = set()
        for placed in pending:
            folder = placed.parent
            if folder and folder.parent:
                counts[folder.layer.id] += 1
                if counts[folder.layer.id] == self._seen_children[folder.layer.id]:
                    whole.add(folder)
                    pending.append(folder)
        return self.in_order(placed for placed in pending if placed.parent not in whole)

    def holding_exactly(self, members: Sequence[Placed]) -> list[Placed]:
        """The nested folders that show these lifted members and nothing else, outermost first."""
        root = members[0].parent
        fills_root = root and not root.parent and all(member.parent is root for member in members)
        nest = [root] if root and fills_root and len(members) == self._seen_children[root.layer.id] else []
        while len(members) == 1 and members[0].layer.is_folder:
            nest.append(members[0])
            members = [child for child in self.children.get(members[0].layer.id, ()) if self.is_seen(child)]
        return nest

    def companions(self, members: Set[Placed], is_spare: Callable[[Placed], bool]) -> set[Placed]:
        """Unseen neighbours that belong to the artwork: its masks, its bounds and its hidden parts.

        Slices and hotspots stay, since what they export or catch depends on their folder.
        """
        box = Box.around(member.box for member in members)
        reach = box.grown(_MAX_PADDING * max(box.width, box.height))
        found = set(members)

        def belongs(placed: Placed) -> bool:
            layer = placed.layer
            if placed in found or not is_spare(placed) or layer.type is LayerType.MARKER:
                return False
            if layer.mask:
                return self.masks.chain(placed)[-1] in found
            if box.grown(1).contains(placed.box):
                return True
            return placed.shown and placed.box.grown(1).contains(box) and reach.contains(placed.box)

        for member in reversed(self.in_order(members)):
            siblings = self.children[parent_of(member).layer.id]
            for step in (1, -1):
                index = member.index + step
                while 0 <= index < len(siblings) and belongs(siblings[index]):
                    found.add(siblings[index])
                    index += step
        return found - members


_folders: WeakKeyDictionary[Artboard, Folders] = WeakKeyDictionary()


def folders_of(artboard: Artboard) -> Folders:
    """Naming and planning share one."""
    if artboard not in _folders:
        _folders[artboard] = Folders(artboard)
    return _folders[artboard]


def own_folder(nest: Sequence[Placed]) -> Placed | None:
    """The outermost, short of the artboard and of a card, a row or a wide space around the artwork."""
    chosen = None
    for folder in reversed(nest):
        layer = folder.layer
        is_card = layer.behaviour.flow or (layer.style.fills and paints(layer))
        if not folder.parent or (chosen and (is_card or _side(folder) > _MAX_GROWTH * _side(chosen))):
            break
        chosen = folder
    return chosen


def _side(placed: Placed) -> float:
    return max(placed.box.width, placed.box.height)


def parent_of(member: Placed) -> Placed:
    assert member.parent, "the root is never a member"
    return member.parent


def common_folder(folders: Iterable[Placed]) -> tuple[Placed, list[Placed]]:
    """The innermost folder that is or holds each of them, and the folders from there down to them."""
    parents = list(dict.fromkeys(folders))
    if len(parents) == 1:
        return parents[0], []
    lines = [[parent, *parent.ancestors()] for parent in parents]
    shared = set(lines[0]).intersection(*lines)
    common = next(folder for folder in lines[0] if folder in shared)
    return common, list(dict.fromkeys(folder for line in lines for folder in line if folder not in shared))


def runs(members: Sequence[Placed]) -> list[list[Placed]]:
    """Splits members, back to front, wherever the next is not the next sibling."""
    found: list[list[Placed]] = []
    for member in members:
        if found and found[-1][-1].parent is member.parent and found[-1][-1].index + 1 == member.index:
            found[-1].append(member)
        else:
            found.append([member])
    return found

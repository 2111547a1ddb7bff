"""Reversing our own edits, whatever the designer has done since.

A folder that we made is dissolved, and its layers go back where they were. Where that would now
change the picture they stay at the folder's place; where even that would, it only loses its tag.
"""

from collections.abc import Callable, Sequence
from functools import cache

from msgspec.structs import replace

from layerweld.design import Artboard, Layer, LayerType, Placed
from layerweld.edits.applying import apply
from layerweld.edits.layout import reflows
from layerweld.edits.members import common_folder, parent_of
from layerweld.edits.painting import is_plain_group, is_see_through
from layerweld.edits.proof import draws_the_same
from layerweld.edits.records import Home, record_of, without_edit
from layerweld.edits.steps import Move, Rename, Step, Unwrap
from layerweld.edits.tags import is_tagged, untagged


def plan_removal(
    artboard: Artboard, scope: frozenset[str] = frozenset(), marks_only: frozenset[str] = frozenset()
) -> list[Step]:
    """Steps, to be carried out in order, for our edits in, on or around the layers in `scope`.

    The folders in `marks_only` stay groups, and lose only the export setting that we gave them.
    """
    ours = [placed for placed in artboard.placed.values() if placed.layer.behaviour.weld and _is_ours(placed)]
    chosen = _in_scope(artboard, ours, scope) if scope else ours
    unmarking = [_unmark(f) for f in chosen if f.layer.id in marks_only and record_of(f.layer).export]
    chosen = [folder for folder in chosen if folder.layer.id not in marks_only]
    removal = _Removal(artboard, [folder for folder in ours if record_of(folder.layer).edit == "wrap"])
    wrappers = [folder for folder in chosen if _may_dissolve(artboard, folder)]
    restored = _most(wrappers, lambda folders: removal.is_safe(folders, folders))
    gone = set(restored)
    rest = [folder for folder in wrappers if folder not in gone]
    dissolved = [*restored, *_most(rest, lambda folders: removal.is_safe([*restored, *folders], restored))]
    gone.update(dissolved)
    untagging = [_untag(folder) for folder in chosen if folder not in gone]
    return [*unmarking, *untagging, *removal.steps(dissolved, restored)]


def undone(artboard: Artboard) -> Artboard:
    """The artboard as it was before our edits; the same object if there are none."""
    if not any(placed.layer.behaviour.weld for placed in artboard.placed.values()):
        return artboard
    return apply(artboard, plan_removal(artboard))


def _is_ours(placed: Placed) -> bool:
    """A folder is the designer's once they take the tag off, lock it, or come to rely on its name."""
    layer, record = placed.layer, record_of(placed.layer)
    return (
        record.edit is not None
        and layer.type in (LayerType.GROUP, LayerType.FRAME)
        and is_tagged(layer.name)
        and (record.export or not layer.behaviour.exported)
        and not any(
            p.layer.behaviour.locked or p.layer.behaviour.is_instance for p in (placed, *placed.ancestors())
        )
    )


def _in_scope(artboard: Artboard, folders: Sequence[Placed], scope: frozenset[str]) -> list[Placed]:
    selected = {artboard.placed[id_] for id_ in scope & artboard.placed.keys()}
    around = {folder for placed in selected for folder in placed.ancestors()}
    return [f for f in folders if f in around or not selected.isdisjoint((f, *f.ancestors()))]


def _unmark(folder: Placed) -> Rename:
    layer, record = folder.layer, record_of(folder.layer)
    if record.edit == "mark":
        return _untag(folder)
    return Rename(layer.id, layer.name, replace(record, export=False).encode(), False)


def _untag(folder: Placed) -> Rename:
    layer, record = folder.layer, record_of(folder.layer)
    if record.edit == "mark":
        name = layer.name
    elif record.names and record.names[1] == layer.name:
        name = record.names[0]
    else:
        name = untagged(layer.name) or "Group"
    return Rename(layer.id, name, without_edit(layer).encode(), False if record.export else None)


def _may_dissolve(artboard: Artboard, folder: Placed) -> bool:
    """False once the designer has given our folder a look or a job."""
    layer, parent, behaviour = folder.layer, folder.parent, folder.layer.behaviour
    if record_of(layer).edit != "wrap" or not parent or not layer.children or not is_see_through(layer):
        return False
    if behaviour.flow or behaviour.smart_layout or behaviour.fixed or behaviour.interactive:
        return False
    if reflows(parent.layer, (layer, *layer.children)):
        return False
    has_our_pins = any(child.behaviour.pins == behaviour.pins for child in layer.children)
    if artboard.host == "figma":
        return layer.type is LayerType.GROUP or has_our_pins
    return layer.type is LayerType.GROUP and has_our_pins


def _homes(wrapper: Placed) -> list[Home]:
    """A duplicated folder has our record but other layers, and those have no home."""
    children = {child.id for child in wrapper.layer.children}
    homes = [home for home in record_of(wrapper.layer).homes if home.layer in children]
    return homes if len(homes) < len(children) else []  # Or the folder around it could be left empty.


def _may_return(member: Placed, home: Placed, is_plain: Callable[[Layer], bool]) -> bool:
    """Whether the way from our folder back to `home` still leads through plain groups alone."""
    wrapper = parent_of(member)
    if wrapper.parent is None or not home.layer.is_folder or wrapper in (home, *home.ancestors()):
        return False
    common, crossed = common_folder([wrapper.parent, home])
    outermost = [folder.layer for folder in crossed if folder.parent is common]
    arriving = [member.layer] if home is common else []
    return all(is_plain(folder.layer) for folder in crossed) and not reflows(
        common.layer, outermost + arriving
    )


def _most(folders: Sequence[Placed], is_safe: Callable[[Sequence[Placed]], bool]) -> list[Placed]:
    """All of them if that is safe, as it nearly always is; else what halving finds."""
    kept: list[Placed] = []
    pending = [folders] if folders else []
    while pending:
        batch = pending.pop()
        if is_safe([*kept, *batch]):
            kept += batch
        elif len(batch) > 1:
            pending += batch[len(batch) // 2 :], batch[: len(batch) // 2]
    return kept


class _Removal:
    def __init__(self, artboard: Artboard, wrappers: Sequence[Placed]) -> None:
        self._artboard = artboard
        self._is_plain = cache(is_plain_group)
        self._wrappers = {folder.layer.id for folder in wrappers}
        homes = sorted((home for folder in wrappers for home in _homes(folder)), key=lambda home: home.index)
        self._homes = {home.layer: home for home in homes}  # Each after the sibling that was behind it.

    def is_safe(self, dissolved: Sequence[Placed], restored: Sequence[Placed]) -> bool:
        return draws_the_same(self._artboard, apply(self._artboard, self.steps(dissolved, restored)))

    def steps(self, dissolved: Sequence[Placed], restored: Sequence[Placed]) -> list[Step]:
        placed, going_home = self._artboard.placed, set(restored)
        gone = {folder.layer.id for folder in dissolved}
        steps: list[Step] = [Unwrap(folder.layer.id) for folder in dissolved]
        returned: set[str] = set()
        for home in self._homes.values():
            member, parent = placed[home.layer], placed.get(home.parent)
            if member.parent not in going_home or not parent or home.parent in gone:
                continue
            if _may_return(member, parent, self._is_plain) and (move := self._move(home, gone, returned)):
                steps.append(move)
                returned.add(home.layer)
        return steps

    def _move(self, home: Home, gone: set[str], returned: set[str]) -> Move | None:
        """None where the sibling that was behind it has left no trace."""
        after, visited = home.after, {home.layer}
        while after and after not in visited and after in self._artboard.placed:
            visited.add(after)
            sibling = self._artboard.placed[after]
            if after in gone:
                after = next(c.id for c in reversed(sibling.layer.children) if c.id not in self._homes)
            elif after in returned:
                return (
                    Move(home.layer, home.parent, after) if self._homes[after].parent == home.parent else None
                )
            elif after in self._homes:
                after = self._homes[after].after
            elif not sibling.parent:
                break
            elif next(f for f in sibling.ancestors() if f.layer.id not in gone).layer.id == home.parent:
                return Move(home.layer, home.parent, after)
            elif sibling.parent.layer.id in self._wrappers:
                after = sibling.parent.layer.id
        return None if after else Move(home.layer, home.parent, None)

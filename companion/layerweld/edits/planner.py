"""From groups to the least edit that marks each one, or a reason to leave it."""

from collections.abc import Sequence
from functools import cached_property

from msgspec.structs import replace

from layerweld.design import Artboard, Group, LayerType, Placed
from layerweld.edits.members import folders_of, own_folder, parent_of
from layerweld.edits.options import DEFAULTS, Options
from layerweld.edits.permissions import Permissions
from layerweld.edits.reasons import Reason
from layerweld.edits.records import BLANK, VERSION, Home, Record, record_of, without_edit
from layerweld.edits.removal import undone
from layerweld.edits.steps import Decision, Rename, Wrap
from layerweld.edits.tags import is_meaningful, tagged, tagged_around, untagged
from layerweld.edits.wrapping import Site, Sites


def plan(artboard: Artboard, groups: Sequence[Group], options: Options = DEFAULTS) -> list[Decision]:
    """One decision for each group, in order."""
    if not groups:
        return []
    decisions = _Planner(artboard, options).decide_all(groups)
    if any(decision.step for decision in decisions) and (original := undone(artboard)) is not artboard:
        # Our earlier edits may have cleared the way for a group that was skipped beside them.
        # It stays skipped, so that a second run changes nothing.
        earlier = _Planner(original, options).decide_all(groups)
        return [
            then if now.step and then.action == "skip" else now
            for now, then in zip(decisions, earlier, strict=True)
        ]
    return decisions


class _Planner:
    def __init__(self, artboard: Artboard, options: Options) -> None:
        self._artboard = artboard
        self._options = options
        self._folders = folders_of(artboard)
        self._tagged = tagged_around(artboard)
        self._permissions = Permissions(artboard, options)
        self._as_frames = options.export and artboard.host == "figma"
        self._sites = Sites(artboard, self._folders, self._as_frames)
        self._leaves = {leaf.layer.id: leaf for leaf in artboard.leaves}
        self._named: set[str] = set()

    def decide_all(self, groups: Sequence[Group]) -> list[Decision]:
        """The surest have first claim. The order must not follow the stack, which our edits change."""
        decisions = {}
        for number, group in sorted(
            enumerate(groups), key=lambda entry: (-entry[1].confidence, entry[1].layers)
        ):
            outcome = self._against_leaves(group) or self._decide(group)
            if isinstance(outcome, Decision):
                decisions[number] = self._with_designers_name(outcome)
            else:
                decisions[number] = Decision(group, "skip", reason=outcome)
        return [decisions[number] for number in range(len(groups))]

    def _with_designers_name(self, decision: Decision) -> Decision:
        if decision.folder is None or decision.group.name in self._options.typed_names:
            return decision
        name = untagged(self._artboard.placed[decision.folder].layer.name)
        return (
            replace(decision, group=replace(decision.group, name=name)) if is_meaningful(name) else decision
        )

    def _against_leaves(self, group: Group) -> Reason | None:
        ids = set(group.layers)
        if strangers := [id_ for id_ in group.layers if id_ not in self._leaves]:
            return self._inside_leaves.get(strangers[0], "missing")
        if len(ids) < 2:
            return "too-few"
        painted = {id_ for id_ in ids if self._folders.is_seen(self._leaves[id_])}
        if not self._named.isdisjoint(painted):
            return "overlap"
        self._named |= painted
        return None

    @cached_property
    def _inside_leaves(self) -> dict[str, Reason]:
        inside: dict[str, Reason] = {}
        for leaf in self._leaves.values():
            reason: Reason = "in-instance" if leaf.layer.type is LayerType.INSTANCE else "in-boolean"
            parts = list(leaf.layer.children)
            for part in parts:
                if part.id not in inside:
                    inside[part.id] = reason
                    parts += part.children
        return inside

    def _decide(self, group: Group) -> Decision | Reason:
        leaves = [self._leaves[id_] for id_ in dict.fromkeys(group.layers)]
        members = self._folders.lift(leaves)
        if not members:
            return "too-few"
        nest = self._folders.holding_exactly(members)
        seen = (leaf.layer.id for leaf in leaves if self._folders.is_seen(leaf))
        if around := next((self._tagged[id_] for id_ in seen if id_ in self._tagged), None):
            return self._already_tagged(group, around, nest) if around in nest else "part-of-tagged"
        for folder in nest:
            if folder.layer.type is LayerType.COMPONENT:
                return _kept(group, folder, "component")
            if folder.layer.behaviour.exported:
                return _kept(group, folder, "exported")
        if own := own_folder(nest):
            return self._permissions.against_renaming([own]) or self._tag(group, own)
        return self._permissions.against_wrapping(members) or self._wrap(group, members, leaves)

    def _already_tagged(self, group: Group, folder: Placed, nest: Sequence[Placed]) -> Decision:
        layer, record = folder.layer, record_of(folder.layer)
        is_asset = any(f.layer.behaviour.exported or f.layer.type is LayerType.COMPONENT for f in nest)
        is_unreadable = layer.behaviour.weld and record is BLANK
        may_mark = self._options.export and folder.parent and not (is_asset or is_unreadable)
        if not may_mark or self._permissions.against_renaming([folder]):
            return _kept(group, folder, "tagged")
        record = replace(record, edit=record.edit or "mark", export=True)
        return Decision(group, "tag", Rename(layer.id, layer.name, record.encode(), True), folder=layer.id)

    def _tag(self, group: Group, folder: Placed) -> Decision:
        layer, export = folder.layer, self._options.export
        is_better = group.name != group.kind and not is_meaningful(layer.name)
        name = tagged(group.name if is_better or group.name in self._options.typed_names else layer.name)
        if (
            self._as_frames
            and layer.type is LayerType.GROUP
            and not self._permissions.against_wrapping([folder])
        ):
            # Code generators dissolve a Figma group, but keep a frame.
            site = self._sites.grant([folder])
            if isinstance(site, Site):
                return Decision(group, "wrap", self._wrap_step(site, name), folder=layer.id)
        record = replace(without_edit(layer), edit="tag", names=(layer.name, name), export=export)
        return Decision(
            group, "tag", Rename(layer.id, name, record.encode(), export or None), folder=layer.id
        )

    def _wrap(self, group: Group, painted: Sequence[Placed], leaves: Sequence[Placed]) -> Decision | Reason:
        """Tries with the unpainted layers that go with the artwork, then with fewer of them."""
        parents = set(map(parent_of, painted))
        named = {*painted, *(leaf for leaf in leaves if leaf.parent in parents and self._is_spare(leaf))}
        accompanied = named.union(self._folders.companions(named, self._is_spare))
        reason: Reason = "too-few"
        for members in dict.fromkeys(map(frozenset, (accompanied, named, painted))):
            if len(members) > 1:
                site = self._sites.grant(self._folders.in_order(members))
                if isinstance(site, Site):
                    step = self._wrap_step(site, tagged(group.name))
                    return Decision(group, "move" if site.crosses_folders else "wrap", step)
                reason = site
        return reason

    def _is_spare(self, placed: Placed) -> bool:
        return not (
            self._folders.is_seen(placed) or placed in self._sites.taken or placed.layer.id in self._tagged
        )

    def _wrap_step(self, site: Site, name: str) -> Wrap:
        export = self._options.export
        record = Record(VERSION, "wrap", export=export, homes=tuple(map(_home, site.movers)))
        members = tuple(member.layer.id for member in site.members)
        return Wrap(members, site.anchor.layer.id, name, record.encode(), export)


def _kept(group: Group, folder: Placed, reason: Reason) -> Decision:
    return Decision(group, "keep", reason=reason, folder=folder.layer.id)


def _home(member: Placed) -> Home:
    parent = parent_of(member).layer
    after = parent.children[member.index - 1].id if member.index else None
    return Home(member.layer.id, parent.id, after, member.index)

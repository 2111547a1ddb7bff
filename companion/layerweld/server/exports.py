"""Answers `export`: the files for the host to draw, with the manifest and the code that go with them."""

from functools import partial

from msgspec.structs import replace

from layerweld.analysis import Analyser
from layerweld.edits import Decision
from layerweld.export import Export, PictureFinder
from layerweld.export.hosted import Host, HostedFolder, is_selected
from layerweld.export.opening import source_id
from layerweld.export.pictures import with_icons_named
from layerweld.server import designs, protocol
from layerweld.server.bitmap_cache import BitmapCache, Collection
from layerweld.server.looks import add_looks


def plan_export(request: protocol.Export, analyser: Analyser, bitmaps: BitmapCache) -> protocol.Assets:
    artboard = designs.read(request.design)
    decisions = [Decision(group, "keep") for group in designs.corrected_groups(artboard, request.groups)]
    # A review lists no groups inside instances. The network finds those, from the layer tree alone.
    scene = PictureFinder(lambda instance: analyser.decide(instance, {})).survey(artboard, decisions)
    opened, shapes = scene.artboard, request.design.shapes
    add_looks(
        opened, shapes | {id_: shapes[own] for id_ in opened.placed if (own := source_id(id_)) in shapes}
    )
    # The review before this request has left the leaves' bitmaps in the cache.
    scene = with_icons_named(scene, partial(analyser.name, bitmaps=Collection(opened, bitmaps).bitmaps))
    selection = frozenset(() if request.code else request.selection)  # Code shows the whole artboard.
    scene = replace(scene, pictures=[p for p in scene.pictures if is_selected(opened, p, selection)])

    host, folder = Host(opened), HostedFolder()
    export = Export(folder, artboard.name, host.artwork)
    screen = export.add(scene)
    if request.code:
        from layerweld.export.code import generate

        export.add_files(generate([screen], request.code))
    export.finish()
    wanted: dict[str, protocol.Asset] = {}
    for asset in screen.assets:
        picture = asset.picture
        layers, opacity, masks = host.layers(picture), host.opacity(picture), host.masks(picture)
        for scale, file in asset.files.items():
            wanted.setdefault(file, protocol.Asset(file, scale, layers, asset.box, opacity, masks))
    texts = {name: data.decode() for name, data in folder.files.items() if name not in wanted}
    return protocol.Assets(request.id, list(wanted.values()), texts)

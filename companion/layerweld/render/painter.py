"""Walks a layer tree and paints it, back to front."""

from msgspec.structs import replace

from layerweld.design import Box, Layer, LayerType, Matrix
from layerweld.design.style import ImagePaint, Paint, Style
from layerweld.render import effects
from layerweld.render.bounds import BLUR_REACH, has_contents, own_bounds, scale_of, with_effects
from layerweld.render.markup import number, region
from layerweld.render.masks import mask_runs
from layerweld.render.overflow import marked
from layerweld.render.paints import clip_attribute, fill_markup
from layerweld.render.shapes import Shape, box_shape, shape_of
from layerweld.render.sheet import Gap, Piece, Sheet, flattened, wrapped
from layerweld.render.strokes import stroke_markup
from layerweld.render.text import text_markup

# SVG has no linear burn or dodge; these come closest.
_BLENDS = {"plus-darker": "multiply", "plus-lighter": "screen"}
_MAX_BACKDROPS = 3  # Each one draws all that lies behind it once more.


class Painter:
    def __init__(self, sheet: Sheet, on_paper: bool = False) -> None:
        self._sheet = sheet
        self._on_paper = on_paper
        self._backdrops = 0

    def paint(self, layer: Layer, matrix: Matrix) -> list[Piece]:
        style = layer.style
        if style.opacity <= 0:
            return []
        behind, in_front = self._own_pieces(layer, matrix)
        if has_contents(layer):
            outer_tint = self._sheet.tint
            self._sheet.tint = outer_tint or style.tint
            inside = self._contents(layer, matrix)
            self._sheet.tint = outer_tint
            if layer.clips:
                behind += self._clipped(inside, box_shape(layer, matrix))
            else:  # What may cross a frame's border covers it.
                in_front += inside
        pieces = self._finished(behind + in_front, layer, matrix)
        return [*self._backdrop(layer, matrix), *pieces] if style.backdrop_blur else pieces

    def _contents(self, folder: Layer, matrix: Matrix) -> list[Piece]:
        pieces: list[Piece] = []
        for mask, layers in mask_runs(folder.children):
            run: list[Piece] = []
            for layer in layers:
                run += self.paint(layer, matrix @ layer.transform)
            pieces += self._masked(run, mask, matrix @ mask.transform) if mask and run else run
        return pieces

    def _masked(self, pieces: list[Piece], mask: Layer, matrix: Matrix) -> list[Piece]:
        if mask.outlines is None and mask.type in (LayerType.PATH, LayerType.BOOLEAN):
            self._sheet.gaps.add(Gap.MISSING_GEOMETRY)
            return self._clipped(pieces, box_shape(mask, matrix))
        if mask.mask == "outline" and not (mask.is_folder or mask.text):
            shape = self._shape(mask, matrix)
            return self._clipped(pieces, shape) if shape else []
        outer_tint, self._sheet.tint = self._sheet.tint, None
        stencil = self.paint(mask, matrix)
        self._sheet.tint = outer_tint
        return self._stencilled(pieces, stencil, mask.mask == "luminance")

    def _stencilled(self, pieces: list[Piece], stencil: list[Piece], by_luminance: bool) -> list[Piece]:
        if not stencil:
            return []
        area = Box.around(piece.box for piece in stencil)
        kind = "" if by_luminance else ' mask-type="alpha"'
        attributes = f'{region(area.grown(1))} maskUnits="userSpaceOnUse"{kind}'
        name = self._sheet.definitions.add("mask", attributes, flattened(stencil))
        return wrapped(pieces, f' mask="url(#{name})"', area)

    def _clipped(self, pieces: list[Piece], shape: Shape) -> list[Piece]:
        area = shape.matrix.map_box(shape.box)
        pieces = [piece for piece in pieces if piece.box.overlaps(area)]
        view = self._sheet.view
        if all(shape.holds(piece.box) for piece in pieces) or (view and shape.holds(view)):
            return pieces
        return wrapped(pieces, clip_attribute(self._sheet, shape), area)

    def _shape(self, layer: Layer, matrix: Matrix) -> Shape | None:
        shape = shape_of(layer, matrix, compact=not self._sheet.rough)
        if shape is None and (layer.outlines is None or layer.type is LayerType.UNKNOWN):
            self._sheet.gaps.add(Gap.MISSING_GEOMETRY)
        return shape

    def _own_pieces(self, layer: Layer, matrix: Matrix) -> tuple[list[Piece], list[Piece]]:
        """What goes behind the layer's contents, and what goes in front of them."""
        sheet, style = self._sheet, layer.style
        box = own_bounds(layer, matrix)
        if box and layer.text:
            markup = marked(text_markup(sheet, layer, layer.text, matrix), box, sheet.view)
            return [Piece(markup, box)] if markup else [], []
        if not box or not (shape := self._shape(layer, matrix)):
            return [], []
        fills = [
            self._paint_piece(fill_markup(sheet, fill, part), box, fill)
            for part, fill in _filled_parts(layer, shape)
        ]
        if len(style.fills) > 1 and isinstance(style.fills[0], ImagePaint) and style.fills[0].is_stencil:
            fills[1:] = self._stencilled(fills[1:], fills[:1], by_luminance=False)
        strokes = [self._paint_piece(stroke_markup(sheet, s, shape), box, s.paint) for s in style.strokes]
        if style.shadows and not sheet.rough and _casts_by_shape(layer):
            fills[:0] = [
                effects.drop_shadow(sheet, s, shape, style, box) for s in style.shadows if not s.inner
            ]
            fills += [effects.inner_shadow(sheet, s, shape, box) for s in style.shadows if s.inner]
        return [piece for piece in fills if piece.markup], [piece for piece in strokes if piece.markup]

    def _paint_piece(self, markup: str, box: Box, paint: Paint) -> Piece:
        return self._piece(marked(markup, box, self._sheet.view), box, paint)

    def _piece(self, markup: str, box: Box, blended: Paint | Style) -> Piece:
        if blended.blend == "normal":
            return Piece(markup, box)
        self._sheet.gaps.add(Gap.BACKDROP)
        return Piece(markup, box, _BLENDS.get(blended.blend, blended.blend))

    def _finished(self, pieces: list[Piece], layer: Layer, matrix: Matrix) -> list[Piece]:
        """With what applies to the layer as a whole, any of which isolates it."""
        style = layer.style
        if self._sheet.rough and (style.shadows or style.blur):
            style = replace(style, shadows=(), blur=0)
        elif style.shadows and _casts_by_shape(layer):
            style = replace(style, shadows=())
        if not pieces or not (style.shadows or style.blur or style.opacity < 1 or style.blend != "normal"):
            return pieces
        box = with_effects(Box.around(piece.box for piece in pieces), style, matrix)
        attributes = f' opacity="{number(style.opacity)}"' if style.opacity < 1 else ""
        if style.shadows or style.blur:
            scale = scale_of(matrix)
            primitives = effects.content_shadows(style.shadows, scale) + effects.gaussian(style.blur * scale)
            attributes += effects.filter_attribute(self._sheet, box, primitives)
        if (
            len(pieces) == 1
            and pieces[0].blend != "normal"
            and not layer.is_folder
            and style.blend == "normal"
        ):
            return [Piece(f"<g{attributes}>{pieces[0].markup}</g>", box, pieces[0].blend)]
        markup = flattened(pieces)
        return [self._piece(f"<g{attributes}>{markup}</g>" if attributes else markup, box, style)]

    def _backdrop(self, layer: Layer, matrix: Matrix) -> list[Piece]:
        self._sheet.gaps.add(Gap.BACKDROP)
        shape = self._shape(layer, matrix)
        if self._sheet.rough or not shape or self._backdrops == _MAX_BACKDROPS:
            return []
        self._backdrops += 1
        name, box = f"behind{self._backdrops}", matrix.map_box(layer.own_box)
        deviation = layer.style.backdrop_blur * scale_of(matrix)
        # An artboard's edge is made opaque again, as if its pixels went on. Elsewhere only what is opaque
        # is kept, since the copy would double whatever shows through it.
        alpha = f'<feFuncA type="linear" slope="8" intercept="{0 if self._on_paper else -7}"/>'
        opaque = f"<feComponentTransfer>{alpha}</feComponentTransfer>"
        area = box.grown(BLUR_REACH * deviation)
        blur = effects.filter_attribute(self._sheet, area, effects.gaussian(deviation) + opaque)
        markup = f'<g{clip_attribute(self._sheet, shape)}><use href="#{name}"{blur}/></g>'
        return [Piece(markup, box, backdrop=name)]


def _filled_parts(layer: Layer, shape: Shape) -> list[tuple[Shape, Paint]]:
    """Each region of a Figma vector may have its own fills."""
    fills = layer.style.fills
    if not layer.outlines or all(outline.fills is None for outline in layer.outlines):
        return [] if shape.outline and not shape.outline.path else [(shape, fill) for fill in fills]
    return [
        (shape._replace(outline=outline), fill)
        for outline in layer.outlines
        for fill in (fills if outline.fills is None else outline.fills)
    ]


def _casts_by_shape(layer: Layer) -> bool:
    """Whether its shadows follow its outline, rather than what it draws."""
    if has_contents(layer):
        return bool(layer.style.fills) and layer.type is not LayerType.GROUP
    return not layer.text and layer.type is not LayerType.IMAGE

"""A .fig file's text: its characters and styles, and the glyphs as Figma laid them out."""

from collections.abc import Sequence

from layerweld.design import Matrix
from layerweld.design.deferred import Deferred
from layerweld.formats.fig.blobs import Blobs
from layerweld.formats.fig.schema import Change, Measure, TextData
from layerweld.formats.figma import schema as rest
from layerweld.formats.font_faces import describe_face


def type_style(change: Change, whole: Change, fills: tuple[rest.Paint, ...] | None = None) -> rest.TypeStyle:
    """`change` is either the `whole` text or an entry in its table of overrides."""
    size = change.font_size or whole.font_size or 0
    font = change.font_name
    weight, italic = describe_face(font.style) if font else (None, None)
    spacing = change.letter_spacing or whole.letter_spacing
    return rest.TypeStyle(
        font_family=font.family if font else None,
        font_weight=weight,
        font_size=size,
        italic=italic,
        letter_spacing=_pixels(spacing, size) if spacing else None,
        line_height_px=_line_height(change.line_height or whole.line_height, size, whole),
        text_case=change.text_case,
        text_decoration=change.text_decoration,
        fills=fills,
        text_align_horizontal=change.text_align_horizontal,
        text_align_vertical=change.text_align_vertical,
        text_auto_resize=change.text_auto_resize,
        paragraph_spacing=change.paragraph_spacing,
    )


def utf16_style_ids(text: TextData) -> list[int]:
    """A .fig file has an id for each character, and the API one for each UTF-16 unit."""
    pairs = zip(text.characters or "", text.character_style_ids, strict=False)
    return [style_id for character, style_id in pairs for _ in range(1 + (character > "\uffff"))]


def glyph_geometry(change: Change, blobs: Blobs) -> Sequence[rest.Geometry] | None:
    """One path for each style, or None where fonts must draw the text: emoji have no outlines."""
    text, layout = change.text_data, change.derived_text_data or change.text_data
    if not (text and layout and layout.glyphs):
        return None
    if max(text.characters or " ") > "\uffff" or any(glyph.emoji_code_points for glyph in layout.glyphs):
        return None
    return Deferred(_glyph_paths, layout, text.character_style_ids, blobs)


def _glyph_paths(layout: TextData, style_ids: Sequence[int], blobs: Blobs) -> list[rest.Geometry]:
    paths: dict[int, list[str]] = {}
    for glyph in layout.glyphs:
        style_id = style_ids[glyph.first_character] if 0 <= glyph.first_character < len(style_ids) else 0
        placement = Matrix(
            glyph.font_size, 0, 0, -glyph.font_size, glyph.position.x or 0, glyph.position.y or 0
        )
        paths.setdefault(style_id, []).append(blobs.placed_path(glyph.commands_blob, placement))
    glyphs = [rest.Geometry("".join(parts), override_id=style_id) for style_id, parts in paths.items()]
    return glyphs + [
        rest.Geometry(
            f"M{bar.x:g} {bar.y:g}V{bar.y + bar.h:g}H{bar.x + bar.w:g}V{bar.y:g}Z",
            override_id=decoration.style_id,
        )
        for decoration in layout.decorations
        for bar in decoration.rects
    ]


def _line_height(height: Measure | None, size: float, whole: Change) -> float | None:
    if height and height.units != "PERCENT":
        return _pixels(height, size)
    # A percentage is of the font's own line height, which only the layout tells.
    layout = whole.derived_text_data or whole.text_data
    return layout.baselines[0].line_height if layout and layout.baselines else None


def _pixels(measure: Measure, font_size: float) -> float:
    return measure.value * {"PERCENT": font_size / 100, "RAW": font_size}.get(measure.units, 1)

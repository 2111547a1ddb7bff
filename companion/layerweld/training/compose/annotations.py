"""The marks of a specification or a wireframe, which are about a design and not part of it."""

from layerweld.design import Box
from layerweld.training.compose.arranging import aligned, around, box
from layerweld.training.compose.controls import CONTROLS, count_badge, padded
from layerweld.training.compose.studio import WHITE, Studio
from layerweld.training.pieces import Pieces, bounds


def _measure(s: Studio, subject: Box) -> Pieces:
    """A rule with a tick at either end, and its length."""
    color, weight, tick, offset = s.accent, s.pick(1, 1, 2), s.between(6, 24), s.between(6, 30)
    length = s.varying(lambda: s.pick(s.size(8, 60), subject.height))
    if s.varying(lambda: s.chance(0.5)):
        rule = box(weight, length, subject.x1 + offset, subject.y0)
        ends = [around(rule.x0, y, tick, weight) for y in (rule.y0, rule.y1)]
        words = aligned(s.number(12, color), around(rule.x1 + tick, rule.y0 + length / 2, 0), 0)
    else:
        rule = box(length, weight, s.varying(lambda: s.between(subject.x0, subject.x1)), subject.y0 - offset)
        ends = [around(x, rule.y0, weight, tick) for x in (rule.x0, rule.x1)]
        words = aligned(s.number(12, color), around(rule.x0 + length / 2, rule.y0 - tick, 0), 0.5, 1)
    lines = s.stacked([s.line(part, color) for part in [rule, *ends[: s.pick(1, 2, 2, 2)]]])
    return s.folder(s.stacked([s.folder(lines, "", 0.7), words]), "measure", 0.7)


def _callout(s: Studio, subject: Box) -> Pieces:
    """A line from a dot or an arrowhead to a note."""
    x, y = subject.x1, s.varying(lambda: s.between(subject.y0, subject.y1))
    length, tip = s.size(30, 200), around(x, y, s.between(5, 10))
    pointer = s.pick(s.ellipse(tip, s.accent), s.path("caret", tip, s.accent))
    lead = s.line(box(length, 1, x, y), s.accent)
    note = aligned(s.pick(s.label(), count_badge(s)), around(x + length + 4, y, 0), 0)
    return s.folder(s.stacked([s.folder(lead + pointer, "", 0.5), note]), "measure", 0.7)


def _selection(s: Studio, subject: Box) -> Pieces:
    draw, size = s.pick(s.rectangle, s.ellipse), s.between(5, 12)
    corners = [around(x, y, size) for x in (subject.x0, subject.x1) for y in (subject.y0, subject.y1)]
    handles = s.stacked(s.repeated(lambda: draw(corners.pop(), WHITE), len(corners)))
    return s.folder(s.rectangle(subject, s.accent, stroke_width=1) + s.folder(handles, "", 0.5), "measure")


def _spacing(s: Studio, subject: Box) -> Pieces:
    """Tinted strips for margins or a grid's columns."""
    count, tint = s.count(2, 12), s.any_color()._replace(alpha=s.between(0.1, 0.5))
    width = min(s.size(4, 60), subject.width / count * 0.8)
    strips = s.repeated(lambda: s.rectangle(box(width, subject.height), tint), count)
    return s.folder(aligned(s.row(strips, (subject.width - width) / (count - 1) - width), subject), "table")


def specification(s: Studio, width: float) -> Pieces:
    subject = s.pick(*CONTROLS)(s)
    subject = s.pick(subject, padded(s, subject, 16, 16))
    extent, mark = bounds(subject), s.pick(_measure, _measure, _measure, _callout, _selection, _spacing)
    marks = s.repeated(lambda: mark(s, extent), s.count(1, 4) if mark in {_measure, _callout} else 1)
    return s.folder(subject + s.folder(s.stacked(marks), "measure", 0.5), "item", 0.6)

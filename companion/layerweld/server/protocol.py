"""Every message between a plugin and the companion. docs/protocol.md tells how they follow each other.

The plugins' TypeScript types are generated from this file by scripts/protocol_types.py.
"""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from layerweld.design import Box, Kind
from layerweld.edits.steps import Action, Rename, Step, Wrap
from layerweld.limits import MAX_COORDINATE, MAX_LAYERS
from layerweld.server.new_layers import NewLayer
from layerweld.taste.summaries import Entry, Standing

PROTOCOL = 1
"""Raised only by changes that an older peer would misread. Unknown fields are ignored."""

PORTS = (24817, 24818, 24819)
"""Figma's manifest takes no wildcard, so plugins try these in turn."""

Hex = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32,64}\Z")]
Label = Annotated[str, Meta(pattern=r"\A[\w.+-]{1,40}\Z")]
RequestId = Annotated[int, Meta(ge=0, lt=2**53)]
Host = Literal["figma", "sketch"]
Stage = Literal["reading", "grouping"]
_BOUNDED = Meta(max_length=MAX_LAYERS)

ErrorCode = Literal[
    "version",
    "wrong-key",
    "bad-message",
    "bad-design",
    "bad-image",
    "too-large",
    "storage",
    "busy",
    "timeout",
    "cancelled",
    "internal",
]


class Part(Struct, frozen=True, rename="camel"):
    """A piece of a message."""


class Message(Part, frozen=True, tag_field="type", tag=lambda name: name.lower()):
    """One JSON object in one websocket frame."""


class Design(Part, frozen=True):
    """One top-level artboard, frame or component, as its host exports it."""

    host: Host
    json: Raw
    shapes: dict[str, str] = {}  # By layer id, a digest of what the layer draws that `json` leaves out.
    twins: tuple[Raw, ...] = ()  # The `json` of each screen that smart-animates to or from this one.
    animated: bool = False  # There are more of those than `twins` has.


class Proposal(Part, frozen=True):
    """A group, and what to do about it."""

    key: str  # Stands for this set of leaves, also in later runs.
    layers: tuple[str, ...]  # Leaves, back to front.
    kind: Kind
    name: str
    confidence: float
    box: Box  # All that it paints, in the artboard's coordinates.
    action: Action
    step: Rename | Wrap | None
    folder: str | None  # The folder that already holds exactly these leaves.
    reason: str | None
    explanation: str | None  # The reason as a sentence.
    marks_only: bool = False  # It is a group already, and the step only marks it for export.


class Correction(Part, frozen=True, gc=False):
    """A group as the user wants it."""

    layers: tuple[str, ...]  # A folder stands for its visible leaves.
    name: Annotated[str, Meta(max_length=500)] | None = None
    kind: Kind = Kind.ICON
    confidence: Annotated[float, Meta(ge=0, le=1)] = 1


class Suspect(Part, frozen=True):
    key: str
    box: Box


class Asset(Part, frozen=True):
    """An image file for the host to draw."""

    file: str  # Relative, safe and unique, ending in .svg or .png.
    scale: int
    layers: tuple[str, ...]  # Back to front: the outermost layers that hold nothing else.
    box: Box  # The file's edges, in the artboard's coordinates.
    opacity: float = 1  # Of the folders around the layers, which the host draws without.
    masks: dict[str, tuple[str, ...]] = {}  # For each of the layers, those among them that mask it.


# From the plugin.


class Hello(Message, frozen=True):
    protocol: int
    nonce: Hex
    client: Label  # "figma" or "sketch" for our plugins.
    version: Label


class Prove(Message, frozen=True):
    proof: Hex


class Analyse(Message, frozen=True):
    id: RequestId
    design: Design
    selection: tuple[str, ...] = ()  # Empty means the whole artboard.
    doubtful: bool = False  # Also list groups below `Result.threshold`.
    mark_for_export: bool = False
    read_only: bool = False


class Plan(Message, frozen=True):
    id: RequestId
    design: Design
    groups: Annotated[tuple[Correction, ...], _BOUNDED]
    selection: tuple[str, ...] = ()
    mark_for_export: bool = False


class Remove(Message, frozen=True):
    id: RequestId
    design: Design
    selection: tuple[str, ...] = ()
    marks_only: tuple[str, ...] = ()  # Selected folders that are to lose only our export setting.


class Reject(Message, frozen=True):
    id: RequestId
    design: Design
    groups: Annotated[tuple[tuple[str, ...], ...], _BOUNDED]  # The leaves of each that the user turned down.
    accepted: Annotated[tuple[tuple[str, ...], ...], _BOUNDED] = ()  # These are rejected no longer.


class Forget(Message, frozen=True):
    id: RequestId
    design: Design


class Export(Message, frozen=True):
    id: RequestId
    design: Design
    groups: Annotated[tuple[Correction, ...], _BOUNDED]
    selection: tuple[str, ...] = ()
    code: Literal["html", "react"] | None = None


class Compare(Message, frozen=True):
    id: RequestId
    before: bytes  # PNG.
    after: bytes
    area: Box  # What the pictures show, in the artboard's coordinates.
    groups: Annotated[tuple[Suspect, ...], _BOUNDED]


class Rebuild(Message, frozen=True):
    id: RequestId
    image: bytes  # PNG, JPEG or WebP.
    width: Annotated[float, Meta(ge=0.01, le=MAX_COORDINATE)]  # Of the picture on the canvas.


class Teach(Message, frozen=True):
    id: RequestId
    design: Design  # As it was reviewed.
    accepted: Annotated[tuple[tuple[str, ...], ...], _BOUNDED]  # The leaves of each group.
    rejected: Annotated[tuple[tuple[str, ...], ...], _BOUNDED]


class Taste(Message, frozen=True):
    id: RequestId
    enable: bool | None = None  # None leaves it as it is.
    delete: Annotated[tuple[str, ...], _BOUNDED] = ()  # Ids of corrections.
    reset: bool = False


class Bitmaps(Message, frozen=True):
    id: RequestId
    images: dict[str, bytes]  # PNGs by layer id, without those that the host could not draw.
    more: bool = False  # Another batch follows.


class Cancel(Message, frozen=True):
    id: RequestId


# From the companion.


class Challenge(Message, frozen=True):
    nonce: str


class Ready(Message, frozen=True):
    proof: str
    version: str
    max_message_bytes: int


class Progress(Message, frozen=True):
    id: int
    stage: Stage


class Draw(Message, frozen=True):
    id: int
    layers: list[str]
    size: int  # The longer side of each picture, in pixels.


class Result(Message, frozen=True):
    id: int
    groups: list[Proposal]
    threshold: float  # Groups from this confidence up are the ones to apply unasked.
    layers_before: int
    layers_after: int  # With each confident group counted as one.
    adapted: bool = False  # The groups follow what was learned from the user's corrections.


class Steps(Message, frozen=True):
    id: int
    steps: list[Step]  # To carry out in this order.


class Assets(Message, frozen=True):
    id: int
    pictures: list[Asset]
    files: dict[str, str]  # The manifest and the code, by relative path.


class Rebuilt(Message, frozen=True):
    id: int
    layers: list[NewLayer]  # Back to front, starting with the frame that holds the others.


class Comparison(Message, frozen=True):
    id: int
    same: bool
    culprits: list[str]  # Keys of the groups to reverse.


class Taught(Message, frozen=True):
    id: int
    enabled: bool
    correction: str | None  # Its id, if it was stored.


class Learned(Message, frozen=True):
    id: int
    standing: Standing
    corrections: list[Entry]  # Newest first.


class Failure(Message, frozen=True):
    id: int | None  # None where no request can be named.
    code: ErrorCode
    message: str  # What happened and what to do next, fit to show as it is.


Request = Analyse | Plan | Remove | Reject | Forget | Export | Compare | Rebuild | Teach | Taste
Answer = Result | Steps | Assets | Comparison | Rebuilt | Taught | Learned
FromPlugin = Hello | Prove | Request | Bitmaps | Cancel
FromCompanion = Challenge | Ready | Progress | Draw | Answer | Failure

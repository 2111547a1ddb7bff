"""Openly licensed product illustrations, as their designers exported them."""

import re
from pathlib import PurePosixPath
from random import Random

from layerweld.training.artwork.packages import package_files

_GITLAB = r"dist/illustrations/((empty-state|error|status|monitoring|welcome)/)?(?!.*logo|gitlab)[^/]+\.svg$"
_OPEN_UI5 = r"src/illustrations/(tnt/)?\w+-(Scene|Dialog|Spot)-(?!Chart)\w+\.svg$"

# Both makers redrew their sets between these versions.
_PACKAGES = [
    ("@gitlab/svgs", "2.11.0", _GITLAB),
    ("@gitlab/svgs", "3.165.0", _GITLAB),
    ("@ui5/webcomponents-fiori", "1.24.0", _OPEN_UI5),
    ("@ui5/webcomponents-fiori", "2.27.1", _OPEN_UI5),
]


def load_illustrations() -> dict[str, str]:
    """Each one's SVG by name."""
    paths = {svg: path for package in _PACKAGES for path, svg in package_files(*package)}
    return {
        f"{PurePosixPath(path).stem} {number}": _without_theme(svg)
        for number, (svg, path) in enumerate(paths.items())
    }


def _without_theme(svg: str) -> str:
    """A colour that a style sheet would give becomes its fallback, or else an arbitrary soft one."""

    def colour(name: str) -> str:
        rng = Random(name)
        return f"hsl({rng.randrange(180, 400)}, {rng.randrange(70)}%, {rng.randrange(35, 100)}%)"

    svg = re.sub(r"var\([\w-]+, ?([#\w]+)\)", r"\1", svg)
    svg = re.sub(r"var\([^)]*\)+", lambda match: colour(match[0]), svg)
    classed = r'<(\w+) class="(sapIllus_(?!NoColor)\w*)"(?![^>]*fill=)'
    return re.sub(classed, lambda match: f'<{match[1]} fill="{colour(match[2])}"', svg)

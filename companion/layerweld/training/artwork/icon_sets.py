"""Openly licensed icon sets, in Iconify's format."""

import json

from layerweld.training.artwork.packages import package_files

VERSIONS = {
    "akar-icons": "1.2.7",
    "ant-design": "1.2.9",
    "bi": "1.2.7",
    "bx": "1.2.3",
    "bxl": "1.2.4",
    "bxs": "1.2.3",
    "carbon": "1.2.29",
    "cil": "1.2.3",
    "clarity": "1.2.4",
    "ei": "1.2.2",
    "emojione": "1.2.3",
    "ep": "1.2.4",
    "eva": "1.2.3",
    "f7": "1.2.2",
    "fa6-brands": "1.2.6",
    "fa6-regular": "1.2.4",
    "fa6-solid": "1.2.4",
    "flat-color-icons": "1.2.3",
    "fluent-color": "1.2.21",
    "fluent-emoji-flat": "1.2.6",
    "fluent-mdl2": "1.2.1",
    "fontisto": "1.2.1",
    "gg": "1.2.2",
    "grommet-icons": "1.2.4",
    "healthicons": "1.2.13",
    "heroicons": "1.2.3",
    "hugeicons": "1.2.35",
    "ic": "1.2.4",
    "icon-park": "1.2.4",
    "iconoir": "1.2.11",
    "icons8": "1.2.1",
    "ion": "1.2.7",
    "jam": "1.2.3",
    "la": "1.2.1",
    "lineicons": "1.2.6",
    "logos": "1.2.21",
    "lucide": "1.2.164",
    "mage": "1.2.4",
    "mdi": "1.2.3",
    "mingcute": "1.2.8",
    "noto": "1.2.9",
    "octicon": "1.2.36",
    "ooui": "1.2.24",
    "ph": "1.2.2",
    "simple-line-icons": "1.2.1",
    "solar": "1.2.13",
    "streamline": "1.2.5",
    "streamline-ultimate-color": "1.2.2",
    "system-uicons": "1.2.4",
    "tabler": "1.2.46",
    "tdesign": "1.2.19",
    "teenyicons": "1.2.2",
    "twemoji": "1.2.5",
    "uil": "1.2.3",
    "uiw": "1.2.4",
    "vaadin": "1.2.1",
    "weui": "1.2.4",
    "wpf": "1.2.0",
}


def load_icon_set(prefix: str) -> dict[str, str]:
    """Each icon's SVG by name."""
    [(_, listing)] = package_files(f"@iconify-json/{prefix}", VERSIONS[prefix], "^package/icons.json$")
    icon_set = json.loads(listing)

    def svg(icon: dict[str, object]) -> str:
        width, height = (icon.get(side, icon_set.get(side, 16)) for side in ("width", "height"))
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{icon["body"]}</svg>'

    return {name: svg(icon) for name, icon in icon_set["icons"].items() if not icon.get("hidden")}

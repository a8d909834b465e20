"""A figure as SVG that is small enough for a reply: about a quarter of what matplotlib writes."""

import re
from collections.abc import Iterator
from io import BytesIO
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from matplotlib.figure import Figure

_LONG_NUMBER = re.compile(r"-?\d+\.\d{2,}")
_CIRCLE = re.compile(r"M [^A-Z]+(C [^A-Z]+){8}z")


def svg_of(figure: Figure) -> str:
    buffer = BytesIO()
    figure.savefig(buffer, format="svg", bbox_inches="tight", pad_inches=0.15)
    source = ElementTree.fromstring(buffer.getvalue())
    root = Element("svg", {"xmlns": "http://www.w3.org/2000/svg"})
    root.attrib |= {name: source.attrib[name] for name in ("width", "height", "viewBox")}
    sheet = ElementTree.SubElement(root, "style")
    classes: dict[str, str] = {}
    root.extend(_slimmed(source, classes))
    rules = [f".{name}{{{style}}}" for style, name in classes.items()]
    sheet.text = "".join(rules).replace("'DejaVu Sans'", "'DejaVu Sans',Verdana,sans-serif")
    return ElementTree.tostring(root, encoding="unicode")


def _slimmed(parent: Element, classes: dict[str, str]) -> Iterator[Element]:
    """Drops bare groups, metadata and clipping, shares styles and rounds coordinates. Text is left as it is."""
    for child in parent:
        tag = child.tag.rpartition("}")[2]
        if tag == "g" and "transform" not in child.attrib:
            yield from _slimmed(child, classes)
        elif tag not in ("metadata", "defs"):
            slim = Element(tag)
            for name, value in child.attrib.items():
                if name == "style":
                    slim.set("class", classes.setdefault(re.sub(r"(?<=[:;]) ", "", value), f"qt{len(classes)}"))
                elif name not in ("id", "clip-path") and not value.startswith("rotate(-0 "):
                    slim.set(name, _LONG_NUMBER.sub(lambda found: f"{float(found[0]):.1f}", " ".join(value.split())))
            if _CIRCLE.fullmatch(slim.get("d", "")):
                _make_circle(slim)
            slim.extend(_slimmed(child, classes))
            slim.text = None if len(slim) else child.text
            yield slim


def _make_circle(path: Element) -> None:
    """Matplotlib writes a circle as eight curves."""
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", path.attrib.pop("d"))]
    xs, ys = numbers[::2], numbers[1::2]
    path.tag = "circle"
    sizes = {"cx": max(xs) + min(xs), "cy": max(ys) + min(ys), "r": max(xs) - min(xs)}
    path.attrib |= {name: f"{double / 2:.1f}" for name, double in sizes.items()}

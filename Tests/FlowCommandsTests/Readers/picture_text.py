"""Prints the words of pictures, a line for each file: SVG as it is, and Mermaid once drawn."""

import sys
from pathlib import Path
from xml.etree import ElementTree

import mermaidx


def words(path: Path) -> str:
    source = path.read_text(encoding="utf-8")
    svg: str = source if path.suffix == ".svg" else mermaidx.render(source).svg()
    return " ".join(" ".join(ElementTree.fromstring(svg).itertext()).split())


for name in sys.argv[1:]:
    print(words(Path(name)))

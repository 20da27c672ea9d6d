"""Pictures as PNG: quick to make for the screen, or small to keep in a notebook."""

import base64
import io
from html import escape
from typing import Any

from PIL import Image

DENSITY = 2  # drawn pixels to one on the page, so that dense screens and projectors stay sharp
Bundle = tuple[dict[str, Any], dict[str, Any]]


def quick_png(image: Image.Image, compress_level: int = 1) -> bytes:
    file = io.BytesIO()
    image.save(file, "png", compress_level=compress_level)
    return file.getvalue()


def picture_bundle(image: Image.Image, text: str, alt: str, note: str = "") -> Bundle:
    """A notebook output, as (data, metadata), with `note` above the picture.

    JupyterLab ignores a picture's `alt`, so the picture is there as HTML too.
    """
    small = image.convert("RGB").quantize(256, Image.Quantize.MEDIANCUT)  # keeps pale tints true
    png, width = base64.b64encode(quick_png(small, 6)).decode(), image.width // DENSITY
    above = f'<p style="margin: 0 0 4px"><em>{escape(note)}</em></p>' if note else ""
    size = f'width="{width}" height="{image.height // DENSITY}"'
    html = f'{above}<img alt="{escape(alt)}" {size} src="data:image/png;base64,{png}">'
    data = {"text/plain": text, "text/html": html, "image/png": png}
    return data, {"image/png": {"width": width, "alt": alt}}

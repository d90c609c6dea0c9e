"""A position as a diagram and as a picture. North sits across the board."""
from __future__ import annotations

import math
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .position import Position

_CELL = 64
_WOOD, _HOLLOW, _INK, _PALE = "#b98448", "#5c3a1a", "#2b1a09", "#fff6e5"
_STONES = ("#8fd0e8", "#f2d16b", "#e8907f", "#a9d98c")
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_MAX_STONES_DRAWN = 30


def _status_line(position: Position) -> str:
    if position.to_move is not None:
        state = f"{position.to_move.name.title()} to move"
    elif position.winner is not None:
        state = f"{position.winner.name.title()} wins"
    else:
        state = "A draw"
    if position.pie == "offered":
        state += ", or swap"
    elif position.pie:
        return f"{state} ({position.rules}, pie {position.pie})"
    return f"{state} ({position.rules})"


def as_text(position: Position) -> str:
    south, north = position.rows
    numbers = range(1, position.pits + 1)
    return "\n".join([
        "     " + "".join(f"{pit:4} " for pit in reversed(numbers)) + " North",
        "     " + "".join(f"[{stones:3}]" for stones in reversed(north)),
        f"[{position.kalahs[1]:3}]" + "     " * position.pits
        + f"[{position.kalahs[0]:3}]",
        "     " + "".join(f"[{stones:3}]" for stones in south),
        "     " + "".join(f"{pit:4} " for pit in numbers) + " South",
        _status_line(position),
    ])


def _label(x: float, y: float, text: object, size: int, colour: str) -> str:
    return (f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">'
            f"{text}</text>")


def _pit_or_kalah(x: float, top: float, height: float, stones: int) -> str:
    """The stones are placed on Vogel's spiral, above their count."""
    parts = [f'<rect x="{x - 27}" y="{top}" width="54" height="{height}" '
             f'rx="24" fill="{_HOLLOW}"/>']
    drawn = min(stones, _MAX_STONES_DRAWN)
    for i in range(drawn):
        radius = min(5, 17 / math.sqrt(drawn)) * math.sqrt(i + 0.5)
        across = x + radius * math.cos(i * _GOLDEN_ANGLE)
        down = top + height / 2 - 9 + radius * math.sin(i * _GOLDEN_ANGLE)
        parts.append(f'<circle cx="{across:.1f}" cy="{down:.1f}" r="4" '
                     f'fill="{_STONES[i % len(_STONES)]}"/>')
    return "".join(parts) + _label(x, top + height - 7, stones, 15, _PALE)


def as_svg(position: Position) -> str:
    width, height = (position.pits + 2) * _CELL + 16, 220
    columns = [8 + _CELL * (i + 0.5) for i in range(position.pits + 2)]
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" '
        f'height="{height}" viewBox="0 0 {width} {height}" role="img" '
        'font-family="sans-serif" text-anchor="middle">',
        f"<title>{position.text}</title>",
        f'<rect width="{width}" height="{height}" rx="24" fill="{_WOOD}"/>',
        _pit_or_kalah(columns[0], 24, 152, position.kalahs[1]),
        _pit_or_kalah(columns[-1], 24, 152, position.kalahs[0]),
        _label(columns[0], 17, "North", 12, _INK),
        _label(columns[-1], 191, "South", 12, _INK),
        _label(width / 2, 211, _status_line(position), 13, _INK),
    ]
    for pit, (south, north) in enumerate(zip(*position.rows), 1):
        parts += [
            _pit_or_kalah(columns[pit], 104, 72, south),
            _label(columns[pit], 191, pit, 12, _INK),
            _pit_or_kalah(columns[-1 - pit], 24, 72, north),
            _label(columns[-1 - pit], 17, pit, 12, _INK),
        ]
    return "".join(parts) + "</svg>"

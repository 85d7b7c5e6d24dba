"""Small image files, made without softblit."""

import struct
import zlib

RED, GREEN, BLUE, WHITE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255,) * 4


def png(width=8, height=6, color=BLUE, spots=(), depth=8, level=6):
    """One RGBA colour, but for the pixels in `spots`, which maps (x, y) to a colour."""

    def pixel(samples):
        return struct.pack(">4B" if depth == 8 else ">4H", *samples)

    def chunk(data):
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    rows = [[pixel(color)] * width for _ in range(height)]
    for (x, y), spot in dict(spots).items():
        rows[y][x] = pixel(spot)
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, depth, 6, 0, 0, 0))
        + chunk(b"IDAT" + zlib.compress(b"".join(b"\0" + b"".join(row) for row in rows), level))
        + chunk(b"IEND")
    )


def gif(*frames, delay=5):
    """One row high. Each frame is a string of the letters r, g, b and w."""
    width = len(frames[0])
    data = b"GIF89a" + struct.pack("<HHBBB", width, 1, 0x81, 0, 0)
    data += b"".join(bytes(color[:3]) for color in (RED, GREEN, BLUE, WHITE))
    for frame in frames:
        codes = bytes([128, *map("rgbw".index, frame), 129])
        data += b"\x21\xf9\x04\x04" + struct.pack("<H", delay) + b"\0\0"
        data += b"\x2c" + struct.pack("<HHHHBBB", 0, 0, width, 1, 0, 7, len(codes)) + codes + b"\0"
    return data + b";"

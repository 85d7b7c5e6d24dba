"""Gathers the C++ in the manual into one source file, so that the build fails if any is wrong.

usage: extract_code.py OUT.cpp PAGE.md...

A block that has an #include is a whole file. Any other is the body of a function, and may use the
names in scenery.hpp. One that mentions win32 is compiled only for Windows.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

BLOCK = re.compile(r"^```cpp\n(.*?)^```$", re.MULTILINE | re.DOTALL)
INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)


def blocks(page: Path) -> Iterator[tuple[int, str]]:
    """Each block's first line number, and its code."""
    text = page.read_text(encoding="utf-8")
    for block in BLOCK.finditer(text):
        yield text.count("\n", 0, block.start(1)) + 1, block.group(1)


def as_source(page: Path, line: int, code: str) -> str:
    name = f"{page.stem}_page_line_{line}"
    includes = INCLUDE.findall(code)
    # Only the real main() may leave out its return.
    body = INCLUDE.sub("", code).replace("int main()", "auto main()")
    body = f'#line {line} "{page.as_posix()}"\n{body}'
    if not includes:
        body = f"void run() {{\nusing namespace scenery;\n{body}}}\n"
    source = "\n".join([*includes, f"namespace {name} {{\n{body}}}\n"])
    return f"#ifdef _WIN32\n{source}#endif\n" if "win32::" in code else source


def main(out: str, *pages: str) -> None:
    sources = [as_source(page, *block) for page in map(Path, pages) for block in blocks(page)]
    if not sources:
        sys.exit("these pages have no C++")
    Path(out).write_text("\n".join(['#include "scenery.hpp"', *sources]), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])

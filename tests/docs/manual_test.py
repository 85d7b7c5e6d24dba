"""What the compiler cannot check in the manual."""

import re
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def text(page):
    return page.read_text(encoding="utf-8")


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", text(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def test_the_readme_shows_hello_as_it_is(self):
        self.assertIn(text(ROOT / "examples/hello.cpp"), text(ROOT / "README.md"))

    def test_the_readme_lists_every_page(self):
        for page in PAGES[2:]:
            self.assertIn(f"(docs/{page.name})", text(ROOT / "README.md"))

    def test_every_page_with_code_is_compiled(self):
        compiled = text(ROOT / "tests/docs/meson.build")
        for page in PAGES[2:]:
            if "```cpp" in text(page):
                self.assertIn(f"'{page.stem}'", compiled)

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            prose = re.sub(r"```.*?```|`[^`]*`", "", text(page), flags=re.DOTALL)
            for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", prose):
                with self.subTest(page=page.name, link=f"{name}#{anchor}"):
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))


if __name__ == "__main__":
    unittest.main()

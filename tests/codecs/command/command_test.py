"""usage: command_test.py SOFTBLIT"""

import base64
import html.parser
import json
import os
import random
import subprocess
import sys
import unittest

from harness import COMMAND, ON_WINDOWS, CommandTest
from samples import BLUE, GREEN, RED, WHITE, gif, png


class Usage(CommandTest):
    def test_help_and_version_go_to_standard_output(self):
        self.assertRegex(self.output("--version"), r"\Asoftblit \d+\.\d+\.\d+\n\Z")
        self.assertIn("convert", self.output("--help"))
        self.assertIn("--max-pixels", self.output("diff", "--help"))

    def test_a_wrong_argument_is_named_in_one_line(self):
        self.fails(saying="subcommand")
        self.fails("dif\nf", saying="dif\\x0af")
        self.fails("diff", "a.png", saying="ACTUAL")
        for option, value in [
            ("--tolerance", "256"),
            ("--tolerance", "1.5"),
            ("--max-pixels", "-1"),
            ("--threshold", "2"),
            ("--ignore", "1,2,3"),
            ("--ignore", "1,2,0,4"),
        ]:
            self.fails("diff", "a.png", "b.png", option, value, saying=option.lstrip("-"))
        self.fails("convert", "a.png", "b.png", "--key", "f0f", saying="--key")
        self.fails("convert", "a.png", "b.png", "--format", "rgb", saying="rgb565")


class DiffOfFiles(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.png", png())
        self.write("b.png", png(spots={(1, 2): (0, 10, 255, 255), (5, 4): (0, 0, 255, 215)}))

    def test_the_same_pixels_in_other_bytes_are_the_same(self):
        self.write("ü 画像.png", png(level=0))
        self.assertEqual(self.output("diff", "a.png", "ü 画像.png"), "same: no pixel differs\n")
        self.assertTrue(self.json("diff", "a.png", "a.png")["equal"])

    def test_differences_are_counted_and_bounded(self):
        result = self.json("diff", "a.png", "b.png", status=1)
        self.assertEqual((result["equal"], result["different_pixels"]), (False, 2))
        self.assertEqual(result["max_delta"], 40)
        self.assertEqual(result["bounds"], {"x": 1, "y": 2, "w": 5, "h": 3})

    def test_each_option_lets_its_own_differences_pass(self):
        for options, count, status in [
            ("--tolerance 010", 1, 1),
            ("--tolerance 40", 0, 0),
            ("--max-pixels 1", 2, 1),
            ("--max-pixels 2", 2, 0),
            ("--ignore-alpha", 1, 1),
            ("--ignore 1,2,1,1 --ignore=-5,4,99,1", 0, 0),
            ("--threshold 0.1", 1, 1),
        ]:
            result = self.json("diff", *options.split(), "a.png", "b.png", status=status)
            self.assertEqual(result["different_pixels"], count, options)

    def test_another_size_is_different(self):
        self.write("c.png", png(height=7))
        out = self.output("diff", "a.png", "c.png", "--max-pixels", "99", status=1)
        self.assertEqual(out, "different: the size is 8x7 and should be 8x6\n")

    def test_large_pngs_compare_as_they_do_when_loaded_whole(self):
        seeded = random.Random(1)
        spots = {(seeded.randrange(900), seeded.randrange(5, 700)): RED for _ in range(300)}
        self.write("a.png", png(900, 701))
        self.write("b.png", png(900, 701, spots=spots))
        self.output("convert", "b.png", "b.bmp")
        results = [
            self.json("diff", "a.png", name, "--ignore=9,99,500,333", f"--out={name}.png", status=1)
            for name in ("b.png", "b.bmp")
        ]
        outside = [(x, y) for x, y in spots if not (9 <= x < 509 and 99 <= y < 432)]
        self.assertEqual([result["different_pixels"] for result in results], [len(outside)] * 2)
        self.assertEqual(results[0]["bounds"], results[1]["bounds"])
        self.assertEqual(self.read("b.png.png"), self.read("b.bmp.png"))

    def test_edges_that_cross_bands_are_judged_as_in_whole_pictures(self):
        seeded = random.Random(3)
        # The wider picture has bands of one row.
        for width, height, depth in [(300, 70, 8), (4100, 9, 8), (300, 70, 16)]:
            scale = 1 if depth == 8 else 257
            greys = [(level * scale,) * 3 + (255 * scale,) for level in (0, 90, 180, 255)]
            for name in ("a.png", "b.png"):
                spots = {
                    (x, y): seeded.choice(greys) for x in range(0, 300, 2) for y in range(height)
                }
                self.write(name, png(width, height, greys[0], spots, depth))
            self.output("convert", "b.png", "b.bmp")
            options = ["--threshold=0.1", "--ignore=5,3,40,20"]
            counts = [
                self.json("diff", "a.png", name, *options, *more, status=1)["different_pixels"]
                for name, more in [
                    ("b.png", ["--out=bands.png"]),
                    ("b.bmp", ["--out=whole.png"]),
                    ("b.png", ["--count-antialiased"]),
                ]
            ]
            self.assertEqual(counts[0], counts[1])
            self.assertLess(counts[0], counts[2])
            self.assertEqual(self.read("bands.png"), self.read("whole.png"))

    def test_a_damaged_file_is_an_error_on_either_side_or_both(self):
        whole = png(900, 700, level=0)
        self.write("whole.png", whole)
        for cut in (len(whole) // 2, len(whole) - 4):
            self.write("cut.png", whole[:cut])
            for pair in ["whole.png cut.png", "cut.png whole.png", "cut.png cut.png"]:
                self.fails("diff", *pair.split(), saying="cut.png: truncated")
        self.fails("diff", "a.png", "né.png", saying="né.png: cannot open")

    def test_the_diff_picture_is_red_where_they_differ(self):
        self.output("diff", "a.png", "b.png", "--out", "d.png", status=1)
        pixels = self.pixels("d.png")
        red = [i for i in range(48) if pixels.startswith(bytes(RED), i * 4)]
        self.assertEqual(red, [2 * 8 + 1, 4 * 8 + 5])

    def test_an_output_never_replaces_an_input(self):
        self.fails("diff", "a.png", "b.png", "--out", "./a.png", saying="being compared")
        self.fails("diff", "a.png", "b.png", "--report", "b.png", saying="being compared")
        self.assertEqual(self.read("a.png"), png())

    def test_16_bit_pngs_differ_below_8_bits(self):
        for first, second, status in [
            ((1000, 0, 0, 65535), (1001, 0, 0, 65535), 1),
            ((0, 0, 0, 65535), (0, 0, 0, 65534), 1),
            ((0, 0, 0, 0), (0, 0, 0, 1), 1),
            ((5, 0, 0, 1), (6, 0, 0, 1), 1),
            ((5, 0, 0, 0), (6, 0, 0, 0), 0),
            ((5, 6, 7, 8), (5, 6, 7, 8), 0),
        ]:
            self.write("a.png", png(color=first, depth=16))
            self.write("b.png", png(color=first, depth=16, spots={(3, 3): second}, level=0))
            result = self.json("diff", "a.png", "b.png", status=status)
            self.assertEqual((result["different_pixels"], result["max_delta"]), (status, status))

        self.write("a.png", png(color=(1000, 0, 0, 65535), depth=16))
        self.write("b.png", png(8, 7, color=(1001, 0, 0, 65535), depth=16))
        self.assertEqual(self.json("diff", "a.png", "b.png", status=1)["different_pixels"], 56)

    def test_every_frame_of_an_animation_counts(self):
        self.write("a.gif", gif("rr", "gg", "bb"))
        self.write("last.gif", gif("rr", "gg", "bw"))
        self.write("short.gif", gif("rr", "gg"))
        self.write("slow.gif", gif("rr", "gg", "bb", delay=9))
        out = self.output("diff", "a.gif", "last.gif", "--out", "d.png", status=1)
        self.assertIn("in 1 frame from frame 2", out)
        self.assertEqual(self.pixels("d.png")[4:], bytes(RED))
        out = self.output("diff", "a.gif", "short.gif", status=1)
        self.assertIn("2 frames and should have 3", out)
        self.assertIn("timing", self.output("diff", "a.gif", "slow.gif", status=1))
        self.output("diff", "a.gif", "slow.gif", "--ignore-timing")

    def test_update_accepts_only_a_file_that_can_be_read(self):
        self.write("cut.png", png()[:-9])
        self.fails("diff", "a.png", "cut.png", "--update", saying="cut.png: truncated")
        self.assertEqual(self.read("a.png"), png())
        for expected in ("a.png", "cut.png", "new/c.png"):
            self.assertIn("updated", self.output("diff", expected, "b.png", "--update"))
            self.assertEqual(self.read(expected), self.read("b.png"))
        self.output("diff", "a.bmp", "b.png", "--update")
        self.assertEqual(self.read("a.bmp")[:2], b"BM")


class Page(html.parser.HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.sources, self.text = set(), [], ""
        self.feed(source.decode())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


class DiffOfDirectories(CommandTest):
    def setUp(self):
        super().setUp()
        for name in ("e/same.png", "a/same.png", "e/sub/é.png", "e/gone.png", "a/new.PNG"):
            self.write(name, png())
        self.write("a/sub/é.png", png(spots={(0, 0): GREEN}))
        self.write("a/notes.txt", b"not an image")

    def test_files_pair_by_their_paths(self):
        self.assertEqual(
            self.output("diff", "e", "a/", "--out", "d", status=1).splitlines(),
            [
                "missing: gone.png: there is no actual file",
                "extra: new.PNG: there is no expected file",
                "different: sub/é.png: 1 pixel differs by up to 255, within 1x1 at (0, 0)",
                "4 images: 1 same, 1 different, 1 missing, 1 extra; 1 other file not compared",
            ],
        )
        self.assertEqual(os.listdir("d") + os.listdir("d/sub"), ["sub", "é.png"])
        result = self.json("diff", "e", "a", status=1)
        self.assertEqual((result["equal"], result["different_pixels"]), (False, 1))
        self.assertEqual(
            [file["status"] + " " + file["name"] for file in result["files"]],
            ["missing gone.png", "extra new.PNG", "same same.png", "different sub/é.png"],
        )
        self.assertTrue(self.json("diff", "e", "e")["equal"])

    def test_nothing_to_compare_is_an_error(self):
        self.write("x/notes.txt", b"")
        os.mkdir("y")
        self.fails("diff", "x", "y", saying="no PNG, JPEG, GIF or BMP files")
        self.fails("diff", "e", "nowhere", saying="nowhere")
        self.fails("diff", "e", "a/same.png", saying="same.png")
        self.fails("diff", "e", "a", "--out", "e/sub", saying="being compared")
        self.fails("diff", "e", "a", "--report", "e/same.png", saying="being compared")

    def test_one_bad_file_does_not_hide_the_others(self):
        self.write("a/same.png", b"")
        out, errors = self.call(["diff", "e", "a", "--json"], 2)
        self.assertRegex(errors, r"\Asoftblit: a.same.png: the file is empty\n\Z")
        counts = json.loads(out)["counts"]
        self.assertEqual((counts["error"], counts["different"]), (1, 1))

    def test_update_copies_and_never_deletes(self):
        self.assertIn("2 updated", self.output("diff", "e", "a", "--update", status=1))
        os.remove("e/gone.png")
        self.output("diff", "e", "a")
        self.assertIn("3 updated", self.output("diff", "first", "a", "--update"))
        self.output("diff", "first", "a")

    def test_the_report_holds_its_own_pictures(self):
        self.output("diff", "e", "a", "--report", "r.html", status=1)
        page = Page(self.read("r.html"))
        self.assertEqual(len(page.sources), 1 + 1 + 3)
        corners = []
        for source in page.sources[2:]:
            kind, data = source.split(",")
            self.assertEqual(kind, "data:image/png;base64")
            self.write("figure.png", base64.b64decode(data, validate=True))
            corners.append(tuple(self.pixels("figure.png")[:4]))
        self.assertEqual(corners, [BLUE, GREEN, RED])

    def test_names_stay_text(self):
        # Windows allows fewer characters in a name.
        name = "&lt;b&gt; '.png" if ON_WINDOWS else "<script>\"&lt;'\\\x1b[2J.png"
        shown = name.replace("\x1b", "\\x1b")
        self.write("a/" + name, png())
        self.assertIn(shown, self.output("diff", "e", "a", "--report", "r.html", status=1))
        page = Page(self.read("r.html"))
        self.assertIn(shown, page.text)
        self.assertNotIn("script", page.tags)
        files = self.json("diff", "e", "a", status=1)["files"]
        self.assertIn(name, [file["name"] for file in files])


class Convert(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("a.png", png(3, 1, RED, {(1, 0): (255, 0, 255, 255), (2, 0): (9, 8, 7, 100)}))
        self.write("a.gif", gif("rr", "gw", "bb", delay=7))

    def test_raw_pixels_are_packed_in_the_format_asked_for(self):
        self.assertEqual(self.pixels("a.png").hex(), "ff0000ff" "ff00ffff" "09080764")
        self.assertEqual(self.pixels("a.png", "--format", "rgb565").hex(), "00f8" "1ff8" "2000")
        self.assertEqual(self.pixels("a.png", "--format", "rgb565_swapped")[:2].hex(), "f800")
        self.assertEqual(self.pixels("a.gif", "--format", "index8", "--frame", "1"), b"\1\3")

    def test_a_key_becomes_transparent(self):
        self.output("convert", "a.png", "b.bmp", "--key", "FF00ff")
        self.assertEqual(list(self.pixels("b.bmp")[3::4]), [255, 0, 100])

    def test_dither_spreads_a_colour_over_565_levels(self):
        self.write("grey.png", png(4, 4, (100, 100, 100, 255)))
        for options, levels in [("", 1), ("--dither", 2)]:
            raw = self.pixels("grey.png", "--format", "rgb565", *options.split())
            self.assertEqual(len({byte & 31 for byte in raw[::2]}), levels)

    def test_an_animation_is_kept_where_it_can_be(self):
        self.output("convert", "a.gif", "b.gif")
        self.output("convert", "b.gif", "b.gif")
        self.output("diff", "a.gif", "b.gif")
        self.assertEqual(self.pixels("b.gif"), bytes(RED + RED))
        self.output("convert", "a.gif", "one.gif", "--frame", "1")
        self.assertEqual(self.json("info", "one.gif")["frames"], 1)
        self.assertEqual(self.pixels("one.gif"), bytes(GREEN + WHITE))
        self.fails("convert", "a.gif", "b.png", "--frame", "3", saying="it has 3 frames")

    def test_an_unknown_extension_is_an_error(self):
        self.fails("convert", "a.png", "b.webp", saying="b.webp: unsupported extension")


class Info(CommandTest):
    def test_an_animation_is_described(self):
        self.write("a.gif", gif("rr", "gw", delay=7))
        self.assertEqual(
            self.output("info", "a.gif"),
            "a.gif: gif, 2x1, index8, 4 colours, 2 frames in 140 ms, played 1 time\n",
        )
        facts = self.json("info", "a.gif")
        self.assertEqual((facts["width"], facts["height"], facts["delays_ms"]), (2, 1, [70, 70]))
        self.assertEqual(facts["palette"][1], list(GREEN))

    def test_a_damaged_or_oversized_file_is_an_error(self):
        self.write("a.png", png()[:-20])
        self.fails("info", "a.png", saying="truncated")
        self.fails("info", "a.png", "--max-image-pixels", "47", saying="too large")


if not ON_WINDOWS and sys.platform != "win32":
    import pty
    import resource
    import signal

    class OnPosix(CommandTest):
        """What needs a named pipe, a terminal, a limit on a process or a name that is not text."""

        def test_a_full_disk_is_an_error_that_keeps_the_old_file(self):
            def only_small_files():
                signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
                resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20))

            seeded = random.Random(2)
            noise = {(x, y): (*seeded.randbytes(3), 255) for x in range(200) for y in range(200)}
            # A small file fails only as it is closed, and a large one inside its library.
            for source in (png(), png(200, 200, spots=noise)):
                self.write("in", source)
                for name in ("a.png", "a.jpg", "a.gif", "a.bmp", "a.raw"):
                    self.write(name, b"old")
                    saying = f"{name}: cannot write: File too large"
                    self.fails("convert", "in", name, saying=saying, preexec_fn=only_small_files)
                    self.assertEqual(self.read(name), b"old")
            self.assertEqual(len(os.listdir()), 6)

        def test_an_image_can_come_through_a_pipe(self):
            for content in (png(300, 300, level=0), gif(*["rgbw" * 25] * 500)):
                self.write("file", content)
                self.output("diff", "file", "/dev/stdin", input=content)

        def test_a_name_that_is_not_utf8_still_gives_valid_json(self):
            self.write(os.fsdecode(b"e/\xff.png"), png())
            self.assertEqual(self.json("diff", "e", "e")["files"][0]["name"], "\ufffd.png")

        def test_progress_shows_on_a_terminal_and_is_wiped(self):
            self.write("e/1.png", png())
            self.write("e/2.png", png())
            ours, theirs = pty.openpty()
            self.addCleanup(os.close, ours)
            self.addCleanup(os.close, theirs)
            subprocess.run(COMMAND + ["diff", "e", "e"], stdout=theirs, stderr=theirs, check=True)
            shown = b""
            while not shown.endswith(b"\n"):
                shown += os.read(ours, 1000)
            self.assertRegex(shown, rb"\rcompared \d of 2\r +\r2 images: 2 same")


if __name__ == "__main__":
    unittest.main()

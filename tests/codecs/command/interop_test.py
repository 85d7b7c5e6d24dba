"""usage: interop_test.py SOFTBLIT

Reads files as ImageMagick, Pillow, ffmpeg and gifsicle write them, and has them read ours.
"""

import itertools
import subprocess
import unittest

from PIL import Image, ImageDraw, ImageOps, ImageSequence

from harness import CommandTest

SIZE = (37, 23)


def run(line):
    done = subprocess.run(line.split(), capture_output=True, timeout=60)
    assert done.returncode == 0 and not done.stderr, f"{line}: {done.stderr.decode()}"
    return done.stdout


def by_pillow(name):
    with Image.open(name) as image:
        return b"".join(frame.convert("RGBA").tobytes() for frame in ImageSequence.Iterator(image))


def by_imagemagick(name):
    coalesce = "-background none -coalesce" if name.endswith(".gif") else ""
    return run(f"convert {name} {coalesce} -colorspace sRGB -depth 8 rgba:-")


def by_ffmpeg(name):
    return run(f"ffmpeg -v error -i {name} -vsync passthrough -f rawvideo -pix_fmt rgba -")


def photo(alpha=False):
    width, height = SIZE
    image = Image.new("RGBA", SIZE)
    places = itertools.product(range(height), range(width))
    image.putdata([(x * 6, y * 10, 200 - x - y, x * 7) for y, x in places])
    return image if alpha else image.convert("RGB")


def cartoon(background):
    """Frames in which shapes move, and so uncover the background."""
    frames = [Image.new("RGBA", SIZE, background) for _ in range(5)]
    for i, frame in enumerate(frames):
        draw = ImageDraw.Draw(frame)
        draw.rectangle((0, 18, 36, 22), (0, 120, 0))
        draw.ellipse((i * 6, 2, i * 6 + 9, 11), (250, 40 * i, 0))
    return frames


class Interop(CommandTest):
    def setUp(self):
        super().setUp()
        photo().save("photo.png")
        photo(alpha=True).save("alpha.png")

    def by_softblit(self, name):
        frames = range(self.json("info", name)["frames"])
        return b"".join(self.pixels(name, "--frame", str(frame)) for frame in frames)

    def assert_close(self, ours, theirs, tolerance=0):
        self.assertEqual(len(ours), len(theirs))
        shown = [i for i in range(len(ours)) if i % 4 == 3 or ours[i | 3] != 0]
        self.assertLessEqual(max(abs(ours[i] - theirs[i]) for i in shown), tolerance)

    def assert_we_read(self, name, reader, tolerance=0):
        self.assert_close(self.by_softblit(name), reader(name), tolerance)

    def test_we_read_imagemagick(self):
        for arguments, tolerance in [
            ("alpha.png -interlace PNG x.png", 0),
            ("alpha.png PNG8:x.png", 0),
            ("alpha.png -blur 1x1 PNG64:x.png", 1),
            ("alpha.png -colorspace Gray x.png", 1),
            ("photo.png -monochrome x.png", 0),
            ("photo.png -interlace JPEG -sampling-factor 4:2:0 x.jpg", 0),
            ("photo.png -colorspace Gray x.jpg", 0),
            ("photo.png -colorspace CMYK x.jpg", 1),
            ("alpha.png -interlace GIF x.gif", 0),
            ("photo.png GIF87:x.gif", 0),
            ("alpha.png x.bmp", 0),
            ("photo.png BMP2:x.bmp", 0),
            ("photo.png -colors 16 BMP3:x.bmp", 0),
            ("photo.png -colors 200 -compress RLE x.bmp", 0),
            ("photo.png -monochrome x.bmp", 0),
            ("photo.png -define bmp:subtype=RGB565 x.bmp", 1),
            ("photo.png DIB:x.dib", 0),
        ]:
            with self.subTest(arguments):
                run("convert " + arguments)
                self.assert_we_read(arguments[-5:], by_imagemagick, tolerance)

    def test_we_read_pillow(self):
        for name, modes, options in [
            ("x.png", "1 L LA P RGB RGBA", {}),
            ("x.png", "P L", {"transparency": 3, "optimize": True}),
            ("x.jpg", "L RGB CMYK", {}),
            ("x.jpg", "RGB", {"progressive": True, "subsampling": 1}),
            ("x.gif", "1 L P RGBA", {}),
            ("x.bmp", "1 L P RGB RGBA", {}),
            ("x.dib", "1 P RGB", {}),
        ]:
            for mode in modes.split():
                with self.subTest(name=name, mode=mode):
                    photo(alpha="A" in mode).convert(mode).save(name, **options)
                    self.assert_we_read(name, by_pillow)

    def test_we_turn_a_photo_as_pillow_does(self):
        for orientation in range(1, 9):
            exif = Image.Exif()
            exif[0x0112] = orientation
            photo().save("x.jpg", exif=exif)
            with self.subTest(orientation), Image.open("x.jpg") as image:
                upright = ImageOps.exif_transpose(image).convert("RGBA")
                self.assert_close(self.pixels("x.jpg"), upright.tobytes())
                self.assertEqual(self.json("info", "x.jpg")["width"], upright.width)

    def test_we_read_ffmpeg(self):
        for name, layouts in [
            ("x.png", "rgba rgb48be pal8 ya8 monob"),
            ("x.bmp", "bgr24 rgb565le rgb555le rgb444le pal8 gray monob"),
            ("x.jpg", "yuvj420p yuvj422p yuvj444p"),
        ]:
            for layout in layouts.split():
                with self.subTest(name=name, layout=layout):
                    run(f"ffmpeg -v error -y -i alpha.png -pix_fmt {layout} {name}")
                    # ffmpeg has its own ways to upsample a JPEG's colour and to widen four bits.
                    reader = by_pillow if name == "x.jpg" else by_ffmpeg
                    self.assert_we_read(name, reader, 15 if layout == "rgb444le" else 1)

    def save_cartoon(self, background):
        """Writes it as a PNG for each frame and as whole.gif, and returns its pixels."""
        frames = cartoon(background)
        for i, frame in enumerate(frames):
            frame.save(f"f{i}.png")
        run("convert -dispose Background -delay 4 -loop 3 f?.png whole.gif")
        return b"".join(frame.tobytes() for frame in frames)

    def test_we_read_their_optimised_animations(self):
        own_palette = "split[a][b];[a]palettegen[p];[b][p]paletteuse"
        for background in [(0, 0, 0, 0), (0, 0, 90, 255)]:
            pixels = self.save_cartoon(background)
            run("convert whole.gif -layers Optimize imagemagick.gif")
            run("gifsicle -O3 --interlace whole.gif -o gifsicle.gif")
            run(f"ffmpeg -v error -y -i f%d.png -filter_complex {own_palette} ffmpeg.gif")
            first, *rest = cartoon(background)
            disposal = 2 if background[3] == 0 else 1
            first.save("pillow.gif", save_all=True, append_images=rest, disposal=disposal)
            for program in ("whole", "imagemagick", "gifsicle", "ffmpeg", "pillow"):
                with self.subTest(program=program, background=background):
                    self.assert_close(self.by_softblit(program + ".gif"), pixels)

    def test_they_read_our_images(self):
        names = ("x.png", "x.jpg", "x.gif", "x.bmp")
        for name, layout in itertools.product(names, ("rgba32", "rgb24", "rgb565", "index8")):
            source = "alpha.png" if layout == "rgba32" else "photo.png"
            self.output("convert", source, name, "--format", layout)
            ours = self.pixels(name)
            # Readers differ in a JPEG's arithmetic, and in how they widen 565.
            tolerance = 3 if name == "x.jpg" else 1 if (name, layout) == ("x.bmp", "rgb565") else 0
            for reader in (by_pillow, by_imagemagick, by_ffmpeg):
                with self.subTest(name=name, layout=layout, reader=reader.__name__):
                    self.assert_close(ours, reader(name), tolerance)

    def test_they_read_our_animations(self):
        for background in [(0, 0, 0, 0), (0, 0, 90, 255)]:
            pixels = self.save_cartoon(background)
            self.output("convert", "whole.gif", "x.gif")
            for reader in (by_pillow, by_imagemagick, by_ffmpeg):
                with self.subTest(reader=reader.__name__, background=background):
                    self.assert_close(pixels, reader("x.gif"))
            facts = run("gifsicle --info x.gif").decode()
            self.assertIn("loop count 2", facts)
            self.assertEqual(facts.count("delay 0.04s"), 5)
            run("gifsicle -O2 x.gif -o again.gif")
            self.assert_close(pixels, by_imagemagick("again.gif"))


if __name__ == "__main__":
    unittest.main()

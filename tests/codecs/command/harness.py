"""Runs the softblit command in a scratch folder. Its path is the test program's first argument."""

import json
import os
import pathlib
import shlex
import subprocess
import sys
import tempfile
import unittest

PROGRAM = os.path.abspath(sys.argv.pop(1))
COMMAND = shlex.split(os.environ.get("MESON_EXE_WRAPPER", "")) + [PROGRAM]
ON_WINDOWS = PROGRAM.endswith(".exe")


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(folder.name)

    def write(self, name, content):
        path = pathlib.Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    def read(self, name):
        return pathlib.Path(name).read_bytes()

    def call(self, arguments, status, **options):
        done = subprocess.run(COMMAND + list(arguments), capture_output=True, timeout=60, **options)
        out, errors = (text.decode().replace("\r\n", "\n") for text in (done.stdout, done.stderr))
        self.assertEqual(done.returncode, status, out + errors)
        return out, errors

    def output(self, *arguments, status=0, **options):
        """What it prints. It must exit with `status`, and have nothing to say on standard error."""
        out, errors = self.call(arguments, status, **options)
        self.assertEqual(errors, "")
        return out

    def json(self, *arguments, status=0):
        return json.loads(self.output(*arguments, "--json", status=status))

    def fails(self, *arguments, saying, **options):
        """It must exit with 2, and print one line on standard error."""
        errors = self.call(arguments, 2, **options)[1]
        self.assertRegex(errors, r"\Asoftblit: [^\n]+\n\Z")
        self.assertIn(saying, errors)

    def pixels(self, name, *arguments):
        """The bytes of an image as rgba32, or as `arguments` ask."""
        self.output("convert", name, "pixels.raw", *arguments)
        return self.read("pixels.raw")

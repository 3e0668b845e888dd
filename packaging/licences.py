#!/usr/bin/env python3
"""Writes resources/licences.txt, which About shows and every package carries.

It holds the notice of each crate that is linked into the program on any system, read from the crate's own files, and of
what those crates embed. With --check, it only tells whether the file is up to date.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OUTPUT = ROOT / "resources/licences.txt"
TARGETS = ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"]
# About splits the file at this line.
RULE = "=" * 72
# The licences that ask no more of a package than their notice, and for the MPL a pointer to the source.
ACCEPTED = set(
    "0BSD Apache-2.0 BSD-2-Clause BSD-3-Clause BSL-1.0 CC0-1.0 IJG ISC MIT MPL-2.0 OFL-1.1 Unicode-3.0 Unlicense Zlib".split()
)
NOTICE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)


def read(file):
    return "\n".join(line.rstrip() for line in file.read_text(encoding="utf-8").splitlines()).strip("\n")


def cargo(*arguments):
    command = ["cargo", *arguments, "--locked", "--all-features"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def linked_crates():
    targets = [f"--target={target}" for target in TARGETS]
    lines = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *targets).splitlines()
    linked = {tuple(line.split()[:2]) for line in lines}
    crates = json.loads(cargo("metadata", "--format-version=1"))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def choices(crate):
    """For each licence that the crate demands, the ones among which it lets us choose."""
    return [set(re.findall(r"[\w.+-]+", part)) & ACCEPTED for part in (crate["license"] or "").split(" AND ")]


def mit(holders):
    """The MIT licence for these holders, in the words of our own copy."""
    ours = read(ROOT / "LICENSE")
    return f"MIT License\n\nCopyright (c) {holders}\n\n{ours[ours.index('Permission'):]}"


def texts(crate):
    demands = choices(crate)
    if not all(demands):
        sys.exit(f"{crate['name']} is under {crate['license']}, which a notice may not satisfy.")
    folder = Path(crate["manifest_path"]).parent
    found = [entry for entry in sorted(folder.iterdir()) if NOTICE_FILE.search(entry.name)]
    files = [file for entry in found for file in (sorted(entry.iterdir()) if entry.is_dir() else [entry])]
    mit_will_do = all("MIT" in demand for demand in demands)
    # Where there is a choice we take MIT, and owe only its text.
    if mit_will_do and any("MIT" in file.name.upper() for file in files):
        files = [file for file in files if re.search("MIT|NOTICE|THIRD", file.name.upper())]
    if {"MPL-2.0"} in demands:
        return [f"Used unchanged. Its source is at {crate['repository']}\n\n{read(file)}" for file in files]
    if files:
        return [read(file) for file in files]
    # Some crates name their licence, but leave its text out.
    holders = ", ".join(re.sub(r" *<.*>", "", author) for author in crate["authors"])
    if mit_will_do:
        return [mit(holders or f"the authors of {crate['repository']}")]
    if all("Apache-2.0" in demand for demand in demands):
        return [read(ROOT / "packaging/licences/apache.txt")]
    if all("BSL-1.0" in demand for demand in demands):
        return ["Under the Boost Software License 1.0, which asks for no notice in compiled code."]
    if crate["name"] == "lucide-icons":
        return [read(ROOT / "packaging/licences/lucide.txt")]
    sys.exit(f"{crate['name']} has no text for {crate['license']}. Add one to packaging/licences.")


def notices():
    crates = sorted(linked_crates(), key=lambda crate: (crate["name"], crate["version"]))
    fonts = next(Path(crate["manifest_path"]).parent for crate in crates if crate["name"] == "damascene-fonts-inter")
    yield "Minebook", read(ROOT / "LICENSE")
    yield "The Inter typeface", read(fonts / "fonts/LICENSE-Inter.txt")
    yield "The Lucide icons", read(ROOT / "packaging/licences/lucide.txt")
    yield "The Cantarell typeface, in title bars on Wayland", read(ROOT / "packaging/licences/cantarell.txt")
    yield "SQLite", "SQLite is in the public domain."
    yield "Rust's standard library", mit("The Rust Project Contributors")
    yield from ((crate["name"], text) for crate in crates for text in texts(crate))


def document():
    groups = {}
    for name, text in notices():
        names, _ = groups.setdefault(" ".join(text.split()), ({}, text))
        names[name] = None
    sections = [f"{RULE}\n{', '.join(names)}\n\n{text}\n" for names, text in groups.values()]
    return "\n".join(["The licences of Minebook and of all that is built into it.\n", *sections])


if sys.argv[1:] != ["--check"]:
    OUTPUT.write_text(document(), encoding="utf-8")
elif OUTPUT.read_text(encoding="utf-8") != document():
    sys.exit("resources/licences.txt is out of date. Run packaging/licences.py.")

#!/usr/bin/env python3
"""Writes packaging/function-order.ld, which has the linker put the functions that play needs side by side.

Linux maps a program 64 KB at a time. Play runs a quarter of the code, but without this that quarter is so scattered
that most of the rest becomes resident too. A list that is out of date costs only some of the saving.

It watches a release build open its window and begin a game, and needs valgrind, xdotool and an empty X11 display:

    xvfb-run -s "-screen 0 1920x1080x24" packaging/function-order.py target/release/minebook
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

OUTPUT = Path(__file__).resolve().with_suffix(".ld")
EXPERT = '{"board": [[30, 16], 99]}'
LEFT, RIGHT = 1, 3
# An opening, a flag that is placed and taken back, and a click on an open cell.
CLICKS = [(1000, 620, LEFT), (385, 414, RIGHT), (385, 414, RIGHT), (1000, 620, LEFT)]


def output(*command):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def settle(process):
    """Waits for half a second in which the process hardly runs."""
    ticks = lambda: sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15]))
    before = -2
    while (now := ticks()) > before + 1:
        before = now
        time.sleep(0.5)


def functions_run(program, folder, clicks):
    profile = folder / "callgrind.out"
    valgrind = ["valgrind", "--quiet", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={profile}"]
    with subprocess.Popen([*valgrind, program, "--data-dir", folder]) as process:
        try:
            window = output("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Minebook$").strip()
            settle(process)
            for x, y, button in clicks:
                output("xdotool", "mousemove", "--window", window, x, y, "click", button)
                settle(process)
        finally:
            process.terminate()
    return set(re.findall(r"^c?fn=\(\d+\) ([^'\n]+)", profile.read_text(), re.MULTILINE))


def pattern(symbol):
    """Leaves out the hashes and numbers that change from one build to the next."""
    if symbol.startswith("_ZN"):
        return re.sub(r"17h[0-9a-f]{16}E.*", "17h*", symbol)
    return re.sub(r"Cs\w{10,11}_", "Cs*_", symbol.split(".")[0]) + "*"


program = Path(sys.argv[1]).resolve()
with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    (folder / "settings.json").write_text(EXPERT)
    # The first run makes the database, and the second finds it.
    run = functions_run(program, folder, []) | functions_run(program, folder, CLICKS)
own = set(output("nm", "--defined-only", "--just-symbols", program).split())
sections = "".join(f"    .text.{name}\n" for name in sorted(set(map(pattern, run & own))))
OUTPUT.write_text(
    "/* Written by function-order.py, which says why. */\n"
    f"SECTIONS {{ .text.play : {{ *(\n    .text.unlikely.*\n{sections}) }} }} INSERT BEFORE .text;\n"
)

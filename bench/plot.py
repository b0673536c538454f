"""python -m bench.plot ROWS.jsonl FILE.png draws the ratios that `--save` recorded."""

import json
import sys
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import StrMethodFormatter

WIN, LOSS = "#2a52cc", "#c2410c"


def plot(rows_file: Path, picture: Path) -> None:
    rows = [json.loads(line) for line in rows_file.read_text(encoding="utf-8").splitlines()]
    rows = [row for row in reversed(rows) if row["ratio"] and row["spread"]]
    figure = Figure(figsize=(10, 0.8 + 0.23 * len(rows)), layout="constrained")
    axes = figure.subplots()
    for height, row in enumerate(rows):
        colour = WIN if row["ratio"] >= 1 else LOSS
        axes.plot(row["spread"], [height, height], color=colour, alpha=0.35, linewidth=3)
        axes.plot(row["ratio"], height, "o", color=colour, markersize=5)
    axes.set_yticks(range(len(rows)), [f"{r['work']} / {r['peer']}" for r in rows], fontsize=8)
    axes.set(xscale="log", ylim=(-1, len(rows)), xlabel="times as fast as the peer: mean and range")
    axes.xaxis.set_major_formatter(StrMethodFormatter("{x:g}×"))
    axes.axvline(1, color="black", linewidth=0.8)
    axes.grid(axis="x", color="#ddd")
    figure.savefig(picture, dpi=100)


if __name__ == "__main__":
    plot(Path(sys.argv[1]), Path(sys.argv[2]))

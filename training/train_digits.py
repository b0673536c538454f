"""Trains the digit reader on cells rendered from open fonts, and writes its weights.

python training/train_digits.py src/gridwright/scan/digits.npz
"""

import argparse
import time
from pathlib import Path
from random import Random

import cv2
import numpy as np
import torch
from cells import PATCH, TURNED, cell, load_fonts
from torch import nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

BATCH = 96
HELD_OUT = 4_000


def network() -> nn.Sequential:
    """gridwright.scan.digits runs the same layers in NumPy."""

    def block(inputs: int, outputs: int, side: int, stride: int) -> nn.Sequential:
        convolution = nn.Conv2d(inputs, outputs, side, stride, side // 2, bias=False)
        return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())

    return nn.Sequential(
        block(1, 16, 5, 2),
        block(16, 32, 3, 2),
        block(32, 48, 3, 1),
        block(48, 64, 3, 2),
        block(64, 64, 3, 1),
        nn.AdaptiveAvgPool2d(1),
        nn.Flatten(),
        nn.Linear(64, TURNED + 1),
    )


def render(count: int, font_root: Path) -> tuple[torch.Tensor, torch.Tensor]:
    fonts, weights = load_fonts(font_root)
    dice, noise = Random(1), np.random.default_rng(1)
    patches, labels = np.empty((count, 1, PATCH, PATCH), np.float16), np.empty(count, np.int64)
    for index, font in enumerate(dice.choices(fonts, weights, k=count)):
        patches[index], labels[index] = cell(font, dice, noise)
    print(f"{count:,} cells in {len(fonts)} fonts, {time.process_time():.0f} s", flush=True)
    return torch.from_numpy(patches), torch.from_numpy(labels)


def train(patches: torch.Tensor, labels: torch.Tensor, epochs: int) -> nn.Sequential:
    model = network().to(memory_format=torch.channels_last)
    count = len(labels) - HELD_OUT
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 6e-3, total_steps=epochs * (count // BATCH), pct_start=0.15
    )
    for epoch in range(epochs):
        model.train()
        for batch in torch.randperm(count)[: count - count % BATCH].view(-1, BATCH):
            # A shift of one pixel moves a cell against the strides, so that it counts as new.
            shift = torch.randint(-1, 2, (2,)).tolist()
            scores = model(patches[batch].float().roll(shift, (2, 3)))
            optimiser.zero_grad()
            nn.functional.cross_entropy(scores, labels[batch]).backward()
            optimiser.step()
            schedule.step()
        with torch.no_grad():
            right = model.eval()(patches[count:].float()).argmax(1) == labels[count:]
        print(
            f"epoch {epoch + 1}: {right.float().mean():.2%}, {time.process_time():.0f} s",
            flush=True,
        )
    return model


def save(model: nn.Sequential, path: Path) -> None:
    layers = [fuse_conv_bn_eval(block[0], block[1]) for block in model[:5]] + [model[-1]]
    arrays = {
        f"{name}{index}": values.detach().numpy().astype(np.float16)
        for index, layer in enumerate(layers)
        for name, values in layer.named_parameters()
    }
    np.savez_compressed(path, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts"))
    parser.add_argument("--cells", type=int, default=160_000)
    parser.add_argument("--epochs", type=int, default=6)
    options = parser.parse_args()
    torch.manual_seed(1)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    save(train(*render(options.cells, options.fonts), options.epochs), options.output)


if __name__ == "__main__":
    main()

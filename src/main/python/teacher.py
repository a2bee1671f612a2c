"""A convolutional network, far too slow for play, which corrects what the engine's network sees."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from pickle import UnpicklingError

import torch
from torch import Tensor, nn
from torch.nn import functional

from batch import Batch
from blueprint import LANES
from feed import DEVICE
from student import NO_MOVE, Judgement, Look

# The search's score is foretold as a share for each of these logits, which lie closest near zero.
SCORES = torch.linspace(-3, 3, 49, device=DEVICE).sinh()

_FORMAT = 1
_CLASSES = 16
_CELL_INPUTS = 4 * LANES + 8 * _CLASSES + 8
_HEADS = 10
_RULES = 5
_POSITION_INPUTS = _HEADS + _RULES + 4
_HIDDEN = 256
_GAIN = 0.25


@dataclass
class Lesson(Judgement):
    reply: Tensor
    scores: Tensor


class Teacher(nn.Module):
    def __init__(self, blocks: int, width: int) -> None:
        super().__init__()
        self.cells = nn.Linear(_CELL_INPUTS, width, bias=False)
        self.contents = nn.Linear(4, width, bias=False)
        self.positions = nn.Linear(_POSITION_INPUTS, width)
        self.kernels = nn.Parameter(0.05 * torch.randn(2 * blocks, width, 9 * width))
        self.mixes = nn.Parameter(torch.zeros(blocks, width, width))
        self.biases = nn.Parameter(torch.zeros(blocks, width))
        self.last = nn.Linear(width, width)
        self.hidden = nn.Linear(2 * width + _POSITION_INPUTS, _HIDDEN)
        self.by_cell = nn.Linear(width, 8)
        self.by_position = nn.Linear(_HIDDEN, 1 + len(SCORES))
        nn.init.zeros_(self.by_cell.weight)
        nn.init.zeros_(self.by_position.weight)
        self.student_shares = nn.Parameter(torch.ones(2))

    @staticmethod
    def read(path: Path) -> "Teacher":
        try:
            saved = torch.load(path, map_location=DEVICE)
            if saved["format"] != _FORMAT:
                raise ValueError(f"{path} has teacher format {saved['format']}, and not {_FORMAT}")
            teacher = Teacher(*saved["weights"]["biases"].shape).to(DEVICE)
            teacher.load_state_dict(saved["weights"])
        except (UnpicklingError, EOFError, LookupError, RuntimeError, TypeError) as error:
            raise ValueError(f"{path} is not a teacher, or is damaged") from error
        return teacher

    def write(self, path: Path) -> None:
        weights = {name: each.half() for name, each in self.state_dict().items()}
        torch.save({"format": _FORMAT, "weights": weights}, path)

    def teach(self, batch: Batch, seen: Look, often: bool = True) -> Lesson:
        """Batches of a size that comes often are worth compiling for, on a GPU."""
        block = _compiled_block() if often and DEVICE.type == "cuda" else _block
        logs = seen.policy.log_softmax(1)
        about = _position_inputs(batch, seen)
        with torch.autocast(DEVICE.type, torch.bfloat16):
            x = self.contents(functional.one_hot(batch.grid, 4).float())
            x = (x + self.positions(about)[:, None]).flatten(0, 1)
            x = x.index_add(0, batch.place, self.cells(_cell_inputs(batch, seen, logs)))
            x = x.view(batch.size, batch.side, batch.side, -1)
        near = batch.near.to(x.dtype)
        share = (near / near.sum(1, keepdim=True).clamp(min=1))[:, None]
        kernels = (self.kernels * _GAIN).to(x.dtype).unbind()
        mixes, biases = self.mixes.to(x.dtype).unbind(), self.biases.to(x.dtype).unbind()
        for i, (mix, bias) in enumerate(zip(mixes, biases, strict=True)):
            x = block(x, share, kernels[2 * i], kernels[2 * i + 1], mix, bias)
        x = _normed(x).flatten(1, 2)
        with torch.autocast(DEVICE.type, torch.bfloat16):
            x = self.last(x).relu()
            by_cell = self.by_cell(x).float()
            pooled = torch.cat([(share @ x)[:, 0], x.max(1).values / 2, about], 1)
        by_position = self.by_position(self.hidden(pooled.float()).relu())
        policy = self.student_shares[1] * logs.clamp(min=-20) + by_cell[:, :, 0]
        return Lesson(
            value=self.student_shares[0] * seen.value + by_position[:, 0],
            policy=policy.where(batch.moves, NO_MOVE),
            reply=by_cell[:, :, 1],
            scores=by_position[:, 1:],
        )


def _position_inputs(batch: Batch, seen: Look) -> Tensor:
    value = seen.value[:, None]
    kinds = [functional.one_hot(batch.head, _HEADS), functional.one_hot(batch.rule, _RULES)]
    return torch.cat(
        [*kinds, value.clamp(-12, 12) / 3, value.tanh(), seen.swings.clamp(-4, 4) / 2], 1
    )


def _cell_inputs(batch: Batch, seen: Look, logs: Tensor) -> Tensor:
    """The student's lanes, each line's classes and the student's policy."""
    inputs = torch.zeros(
        batch.candidates + batch.size, _CELL_INPUTS, dtype=torch.bfloat16, device=DEVICE
    )
    threats = inputs[:, : 2 * LANES].view(-1, 2, LANES)
    threatened = batch.index[batch.threat_position, batch.threat_cell]
    threats[threatened, batch.threat_side] = seen.threat_lanes.to(inputs.dtype)
    inputs = inputs[: batch.candidates]
    inputs[:, 2 * LANES : 4 * LANES] = seen.lanes
    classes = (batch.classes[:, :, None] >> torch.arange(0, 16, 4, device=DEVICE) & 15).flatten(1)
    inputs.scatter_(1, classes + 4 * LANES + _CLASSES * torch.arange(8, device=DEVICE), 1)
    log = logs.flatten()[batch.place].clamp(min=-12)
    inputs[:, -3:] = torch.stack([log / 4 + 3, 4 * log.exp(), 4 * (log / 2).exp()], 1)
    return inputs


def _normed(x: Tensor) -> Tensor:
    return functional.rms_norm(x, x.shape[-1:], eps=1e-4)


def _convolved(x: Tensor, kernel: Tensor) -> Tensor:
    weights = kernel.view(len(kernel), 3, 3, -1).permute(0, 3, 1, 2)
    return functional.conv2d(x.permute(0, 3, 1, 2), weights, padding=1).permute(0, 2, 3, 1)


def _block(
    x: Tensor, share: Tensor, first: Tensor, second: Tensor, mix: Tensor, bias: Tensor
) -> Tensor:
    """The mean over the cells near stones tells every cell about the whole board."""
    normed = _normed(x)
    whole = (share.view(*x.shape[:3], 1) * normed).sum((1, 2)) @ mix + bias
    return x + _convolved(functional.silu(_convolved(normed, first) + whole[:, None, None]), second)


@functools.cache
def _compiled_block() -> Callable[..., Tensor]:
    return torch.compile(_block, dynamic=False)

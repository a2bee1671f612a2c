"""The engine's network on a whole batch: the twin of Pass.java, with the numbers of Layout.java."""

import functools
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from batch import Batch
from blueprint import LANES, Blueprint
from feed import DEVICE

NO_MOVE = -1e4
_CELL_LIMIT = 4
_BLOCK_SIDE = 3
_REGION_THRESHOLD = 3
_INPUT_SCALE = 1 / 8
_GREATEST_WEIGHT = 4
_NEIGHBOUR_WEIGHT = 2
_SECOND_LOOK_MARGIN = 3
_LINE_SCALE = 0.25
_COPIES = 16


@dataclass
class Judgement:
    """Logits, by position. Those of the policy are by cell too."""

    value: Tensor
    policy: Tensor


@dataclass
class Look(Judgement):
    swings: Tensor
    lanes: Tensor
    threat_lanes: Tensor
    products: Tensor
    inputs: Tensor
    hidden: Tensor


def look(plan: Blueprint, rows: Tensor, batch: Batch, shifted: bool = False) -> Look:
    """Shifting the blocks at random makes one position many."""
    lanes = _lanes(rows, batch)
    padded = functional.pad(lanes, (0, 0, 0, batch.size))
    threat_lanes, products = _threats(plan, rows, batch, padded)
    inputs = torch.cat([_pool(batch, lanes, shifted), _pool_threats(batch, threat_lanes)], 1)
    chosen = functional.one_hot(batch.head, len(plan.heads["first"])).float()

    def of_head(name: str) -> Tensor:
        return torch.einsum("ph,hrl->prl", chosen, _take(rows, plan.heads[name]))

    def layer(name: str, values: Tensor) -> Tensor:
        weights = _take(rows, plan.heads[name])
        by_head = torch.einsum("pi,hil->phl", values, weights[:, :-1]) + weights[:, -1]
        return (by_head * chosen[:, :, None]).sum(1)

    hidden = layer("first", inputs).relu()
    both = torch.cat([hidden, layer("deep", hidden).relu()], 1)
    value_rows, swing_rows = of_head("value"), of_head("swings")
    value = (both * value_rows[:, :2].flatten(1)).sum(1) + value_rows[:, 2, 0]
    swings = (both[:, None] * swing_rows[:, :4].reshape(-1, 2, 2 * LANES)).sum(2)

    weights = torch.cat([layer("own", hidden), layer("enemy", hidden)], 1)
    of_cells = (lanes * weights.index_select(0, batch.position)).sum(1)
    threat_weights = _take(of_head("threats").flatten(0, 1), _threat_groups(batch))
    logits = rows.new_zeros(batch.size * batch.area).index_add(0, batch.place, of_cells)
    threat_places = batch.threat_position * batch.area + batch.threat_cell
    logits = logits.index_add(0, threat_places, (threat_lanes * threat_weights).sum(1))
    logits = logits.view(batch.size, -1).where(batch.moves, NO_MOVE)
    policy = _second_look(rows, batch, padded, logits)
    swings = swings + swing_rows[:, 4, :2]
    return Look(value, policy, swings, lanes, threat_lanes, products, inputs, hidden)


def _take(table: Tensor, indices: Tensor) -> Tensor:
    return functional.embedding(indices, table)


def _lanes(rows: Tensor, batch: Batch) -> Tensor:
    """The GPU sums a row's gradients one by one, so the commonest are spread over copies."""
    copies = _COPIES if rows.requires_grad else 1
    indices = batch.rows + (batch.position % copies * len(rows))[:, None]
    views = functional.embedding_bag(indices.view(-1, 6), rows.repeat(copies, 1), mode="sum")
    return views.clamp(0, _CELL_LIMIT).view(-1, 2 * LANES)


def _pool(batch: Batch, lanes: Tensor, shifted: bool) -> Tensor:
    shifts = torch.randint(_BLOCK_SIDE if shifted else 1, (2, batch.size), device=DEVICE)
    points = torch.stack([batch.cell % batch.side, batch.cell // batch.side])
    x, y = (points + shifts[:, batch.position]) // _BLOCK_SIDE + 1
    # An empty block lies at each end of a row and a column.
    count = (batch.side + 1) // _BLOCK_SIDE + 3
    blocks = lanes.new_zeros(batch.size * count * count, 2 * LANES)
    blocks = blocks.index_add(0, (batch.position * count + y) * count + x, lanes)
    blocks = blocks.view(batch.size, count, count, -1)
    regions = functional.avg_pool2d(blocks.permute(0, 3, 1, 2), 2, stride=1)
    excess = (regions - _REGION_THRESHOLD / 4).relu().sum((2, 3))
    return torch.cat([blocks.sum((1, 2)), excess], 1) * _INPUT_SCALE


def _threats(plan: Blueprint, rows: Tensor, batch: Batch, padded: Tensor) -> tuple[Tensor, Tensor]:
    side = batch.threat_side[batch.link_threat]
    first = plan.first_neighbour_row + batch.link_row // 8 * 4 + 2 * side
    weights = _take(rows, torch.stack([first + side, first + 1 - side], 1))
    linked = padded.index_select(0, batch.link_candidate).view_as(weights)
    zeros = rows.new_zeros(len(batch.threat_side), LANES)
    products = zeros.index_add(0, batch.link_threat, (weights * linked).sum(1))
    sums = zeros.index_add(
        0, batch.link_threat, _take(rows, plan.first_follow_up_row + batch.link_row)
    )
    return (sums + _NEIGHBOUR_WEIGHT * products).clamp(0, _CELL_LIMIT), products


def _threat_groups(batch: Batch) -> Tensor:
    return 2 * batch.threat_position + batch.threat_side


def _pool_threats(batch: Batch, lanes: Tensor) -> Tensor:
    groups = _threat_groups(batch)
    zeros = lanes.new_zeros(2 * batch.size, LANES)
    greatest = zeros.scatter_reduce(0, groups[:, None].expand_as(lanes), lanes, "amax")
    pooled = torch.cat([zeros.index_add(0, groups, lanes), _GREATEST_WEIGHT * greatest], 1)
    return pooled.view(batch.size, -1) * _INPUT_SCALE


def _second_look(rows: Tensor, batch: Batch, padded: Tensor, logits: Tensor) -> Tensor:
    likely = batch.moves & (logits > logits.amax(1, keepdim=True) - _SECOND_LOOK_MARGIN)
    position, cell = likely.nonzero().unbind(1)
    sources = batch.index[position[:, None], _neighbours(batch.side)[cell]].view(-1, 6)
    lines = functional.embedding_bag(sources, padded, mode="sum")
    first = batch.gates[batch.index[position, cell]]
    gates = _take(rows, torch.stack([first, first + 1], 2))
    gains = (lines.view_as(gates) * gates).sum((1, 2, 3)) * _LINE_SCALE
    places = position * batch.area + cell
    return torch.index_add(logits.flatten(), 0, places, gains).view_as(logits)


@functools.cache
def _neighbours(side: int) -> Tensor:
    """By cell, then direction: the six nearest in line."""

    def at(x: int, y: int) -> int:
        return y * side + x if 0 <= x < side and 0 <= y < side else side * side

    directions = ((1, 0), (0, 1), (1, 1), (1, -1))
    steps = [(n * dx, n * dy) for dx, dy in directions for n in (-3, -2, -1, 1, 2, 3)]
    cells = [[at(x + dx, y + dy) for dx, dy in steps] for y in range(side) for x in range(side)]
    return torch.tensor(cells, device=DEVICE)

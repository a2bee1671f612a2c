"""Positions of one board size, as Batch.java writes them."""

import math
from collections.abc import Sequence

import torch
from torch import Tensor

TABLES = 5
MOVE = 3
SCORE_PER_LOGIT = 200
_UNIT = 1 << 13


class Batch:
    """A place is a position's number times the area, plus a cell."""

    def __init__(self, numbers: Tensor, lengths: Sequence[int]) -> None:
        positions, grids, cells, threats, links = torch.split(numbers, list(lengths))

        columns = positions.view(-1, 7).long().unbind(1)
        self.head, self.rule, self.best, self.reply, score, value, teaches = columns
        self.score = score / SCORE_PER_LOGIT
        self.value = value / _UNIT
        self.teaches_policy = teaches.bool()
        self.size = len(self.head)

        # Empty, the mover's stone, the enemy's, or a move to choose from.
        self.grid = grids.view(self.size, -1).long()
        self.area = self.grid.shape[1]
        self.side = math.isqrt(self.area)

        # By candidate cell. Rows and classes are the mover's first.
        cells = cells.view(-1, 20).long() & 0xFFFF
        self.position, self.cell = cells[:, 0], cells[:, 1]
        self.rows, self.gates, self.classes = cells[:, 2:14], cells[:, 14:18], cells[:, 18:]
        self.place = self.position * self.area + self.cell
        self.candidates = len(cells)

        # By position and cell, with one more cell for those off the board: the candidate's
        # number. Cells that are no candidate share a spare number, one for each position.
        spares = torch.arange(self.size, device=cells.device) + self.candidates
        self.index = spares[:, None].repeat(1, self.area + 1)
        self.index[self.position, self.cell] = torch.arange(self.candidates, device=cells.device)
        self.near = self.index[:, :-1] < self.candidates
        self.moves = self.near & (self.grid == MOVE)

        columns = threats.view(-1, 4).long().unbind(1)
        self.threat_position, self.threat_cell, self.threat_side, link_counts = columns
        self.link_row, linked = links.view(-1, 2).long().unbind(1)
        self.link_threat = torch.repeat_interleave(link_counts, output_size=len(linked))
        self.link_candidate = self.index[self.threat_position[self.link_threat], linked]

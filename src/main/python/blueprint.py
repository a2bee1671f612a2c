"""The engine's network as sums of parts: Blueprint.java, and the way back to a checkpoint."""

import json
import struct
import zlib

import torch
from torch import Tensor
from torch.nn import functional

from feed import DEVICE

LANES = 32
_FORMAT = 1
_CHECKPOINT_HEADER = b"TGCP" + struct.pack(">i", 3)
_TABLE_SCALE = 64


class Blueprint:
    def __init__(self, text: bytes) -> None:
        fields = json.loads(text)
        if fields["format"] != _FORMAT:
            raise ValueError(f"tengen feed has format {fields['format']}, and not {_FORMAT}")
        self.first_follow_up_row: int = fields["firstFollowUpRow"]
        self.first_neighbour_row: int = fields["firstNeighbourRow"]

        # One more part, which stays zero, pads the rows that have fewer than the most.
        self.parts = torch.tensor(fields["parts"] + [0] * LANES, device=DEVICE).view(-1, LANES)
        self.rates = torch.tensor(fields["rates"] + [0], device=DEVICE)[:, None]
        self.decays = torch.tensor(fields["decays"] + [0], device=DEVICE)[:, None]
        self.no_part = len(self.parts) - 1
        most = max(map(len, fields["rows"]))
        padded = [row + [self.no_part] * (most - len(row)) for row in fields["rows"]]
        self.row_parts = torch.tensor(padded, device=DEVICE)
        real = self.row_parts != self.no_part
        self._listed = self.row_parts[real]
        self._starts = real.sum(1).cumsum(0) - real.sum(1)

        self.heads = {
            name: torch.tensor(rows, device=DEVICE) for name, rows in fields["heads"].items()
        }
        # The rows that the engine holds as integers.
        self.tables = torch.ones(len(padded), dtype=torch.bool, device=DEVICE)
        for name, rows in self.heads.items():
            self.tables[rows] = name == "threats"

    def rows(self, parts: Tensor) -> Tensor:
        return functional.embedding_bag(self._listed, parts, self._starts, mode="sum")

    def rounded(self, rows: Tensor) -> Tensor:
        """As the engine has them. Only the heads still take a gradient."""
        tables = (rows.detach() * _TABLE_SCALE).round() / _TABLE_SCALE
        return torch.where(self.tables[:, None], tables, rows)

    def checkpoint(self, parts: Tensor) -> bytes:
        floats: bytes = parts[: self.no_part].detach().cpu().numpy().astype(">f4").tobytes()
        body = _CHECKPOINT_HEADER + floats
        return body + struct.pack(">I", zlib.crc32(body))

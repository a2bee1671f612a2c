"""Runs `tengen feed`, which alone knows the rules and the network's features."""

import contextlib
import queue
import socket
import struct
import subprocess
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor

from batch import TABLES, Batch

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
_HEADER = struct.Struct(f"<{TABLES}i")

_Raw = tuple[Tensor, Sequence[int]]


class Feed:
    def __init__(self, tengen: Path, network: Path | None) -> None:
        self._command = [str(tengen), "feed"]
        if network:
            self._command.append(f"--network={network}")

    def blueprint(self) -> bytes:
        return subprocess.check_output([*self._command, "blueprint"])

    def held_out(self, games: Sequence[Path], batch: int = 256) -> list[Batch]:
        options = [f"--batch={batch}", "--", "held_out", *map(str, games)]
        batches = list(self._batches([options]))
        if not batches:
            raise ValueError("the self-play files hold too few games to measure on")
        return batches

    def training(self, games: Sequence[Path], batch: int, count: int, seed: int) -> Iterator[Batch]:
        options = [f"--batch={batch}", "--", "training", *map(str, games)]
        shards = [[f"--seed={seed + i}", f"--shard={i + 1}/{count}"] for i in range(count)]
        return self._batches([shard + options for shard in shards])

    def searched(self, batch: int, count: int, seed: int) -> Iterator[Batch]:
        options = [f"--batch={batch}", "searched"]
        return self._batches([[f"--seed={seed + i}", *options] for i in range(count)])

    def _batches(self, runs: list[list[str]]) -> Iterator[Batch]:
        """From a process for each run, until all have ended. One that fails says why."""
        ready: queue.Queue[_Raw | subprocess.Popen[bytes]] = queue.Queue(4 * len(runs))
        with contextlib.ExitStack() as processes:
            for options in runs:
                # A socket fills a whole batch in one call, where a pipe would need the lock often.
                ours, theirs = socket.socketpair()
                with theirs:
                    process = subprocess.Popen(self._command + options, stdout=theirs.fileno())
                processes.callback(process.kill)
                threading.Thread(target=_read, args=(ours, process, ready), daemon=True).start()
            statuses: list[int] = []
            while len(statuses) < len(runs):
                if isinstance(raw := ready.get(), tuple):
                    yield Batch(raw[0].to(DEVICE, non_blocking=True), raw[1])
                else:
                    statuses.append(raw.wait())
            if any(statuses):
                raise ValueError("tengen feed failed")


def _read(
    source: socket.socket,
    process: subprocess.Popen[bytes],
    ready: queue.Queue[_Raw | subprocess.Popen[bytes]],
) -> None:
    try:
        while len(header := source.recv(_HEADER.size, socket.MSG_WAITALL)) == _HEADER.size:
            lengths = _HEADER.unpack(header)
            numbers = torch.empty(sum(lengths), dtype=torch.int16, pin_memory=DEVICE.type == "cuda")
            if source.recv_into(numbers.numpy().data, 0, socket.MSG_WAITALL) < numbers.nbytes:
                break
            ready.put((numbers, lengths))
    finally:
        source.close()
        ready.put(process)

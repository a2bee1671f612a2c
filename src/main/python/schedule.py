"""A training that ends on the clock, since a GPU is hired by the minute."""

import time
from collections.abc import Iterator

import torch
from torch import Tensor

from batch import Batch

_WARM_UP_BATCHES = 100
_REPORT_SECONDS = 20


class Schedule:
    def __init__(self, seconds: float, rate: float) -> None:
        self._end = time.monotonic() + seconds
        self._rate = rate
        self._reported = time.monotonic()
        self._losses: list[Tensor] = []
        self._steps = 0
        self._positions = 0
        self.done = 0.0

    def over(self, batches: Iterator[Batch]) -> Iterator[Batch]:
        start = time.monotonic()
        for batch in batches:
            now = time.monotonic()
            if now >= self._end:
                break
            self.done = (now - start) / (self._end - start)
            self._steps += 1
            self._positions += batch.size
            yield batch
        if self._steps == 0:
            raise ValueError("the time was up before the first batch")
        print(f"trained on {self._positions} positions", flush=True)

    def rate(self) -> float:
        """It rises for a few batches, then falls in a straight line to zero."""
        return self._rate * min(1, self._steps / _WARM_UP_BATCHES) * (1 - self.done)

    def report(self, losses: Tensor) -> None:
        """Takes a batch's losses of value and policy, and now and then prints their means."""
        self._losses.append(losses)
        if time.monotonic() - self._reported > _REPORT_SECONDS:
            value, policy = torch.stack(self._losses).mean(0)
            progress = f"{self.done:.0%}, {self._positions} positions"
            print(f"{progress}: value {value:.5f}, policy {policy:.4f}", flush=True)
            self._losses.clear()
            self._reported = time.monotonic()

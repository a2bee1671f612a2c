"""Fits the engine's network to the teacher's lessons, with the optimiser of Model.java."""

import torch
from torch import Tensor
from torch.nn import functional

from batch import Batch
from blueprint import Blueprint
from losses import value_excess
from student import Look, look
from teacher import SCORES, Lesson

_VALUE_WEIGHT = 8
_LOGIT_LEVEL = 6
_LEVEL_WEIGHT = 0.005
_SWING_WEIGHT = 0.05
_USUAL_SWING = 0.3
_MOST_SWING = 4

# The engine sums a threat's products in 16 bits, which hold up to 8.
_MOST_PRODUCT = 6
_PRODUCT_WEIGHT = 0.02

_VARIANCE_MEMORY = 300
_DECAY = 0.1
_DAMPING = 0.003
_REFRESHED = 20


class Pupil:
    def __init__(self, plan: Blueprint) -> None:
        self.parts = plan.parts.clone().requires_grad_()
        self._plan = plan
        self._mean = torch.zeros_like(plan.parts)
        self._variance = torch.zeros_like(plan.parts)
        self._steps = torch.zeros_like(plan.rates)
        self._first = _Whitened(plan, ["first"])
        self._later = _Whitened(plan, ["deep", "own", "enemy"])
        self._decays = plan.decays.clone()
        self._decays[self._first.parts] = self._decays[self._later.parts] = 0

    def judge(self, batch: Batch) -> Look:
        return look(self._plan, self._plan.rounded(self._plan.rows(self.parts)), batch)

    def learn(self, batch: Batch, lesson: Lesson, rate: float, rounded: bool) -> Tensor:
        """Returns the losses of value and policy. With rounded tables only the heads learn."""
        rows = self._plan.rows(self.parts)
        seen = look(self._plan, self._plan.rounded(rows) if rounded else rows, batch, not rounded)
        losses = _losses(batch, seen, lesson)
        (gradient,) = torch.autograd.grad(_VALUE_WEIGHT * losses[0] + losses[1:].sum(), self.parts)
        with torch.no_grad():
            self._first.observe(seen.inputs)
            self._later.observe(seen.hidden)
            self._step(gradient, rate)
        return losses[:2].detach() / batch.size

    def _step(self, gradient: Tensor, rate: float) -> None:
        """Adam, on the parts that the batch has met."""
        met = gradient.any(1, keepdim=True).float()
        self._first.whiten(gradient)
        self._later.whiten(gradient)
        self._steps.add_(met).clamp_(max=_VARIANCE_MEMORY)
        self._mean.lerp_(gradient, 0.1 * met)
        self._variance.lerp_(gradient.square(), met / self._steps.clamp(min=1))
        rates = rate * met * self._plan.rates
        step = rates * self._mean / (self._variance + 1e-8).sqrt()
        self._first.unwhiten(step)
        self._later.unwhiten(step)
        self.parts.mul_(1 - _DECAY * rates * self._decays).sub_(step)


def _losses(batch: Batch, seen: Look, lesson: Lesson) -> Tensor:
    value = value_excess(seen.value, lesson.value.sigmoid())
    scores = lesson.scores.softmax(1)
    # In a lost position the search's move only delays the end.
    open_share = (1 - scores[:, 0]) * batch.moves.any(1)
    wanted = lesson.policy.log_softmax(1)
    policy = open_share * (wanted.exp() * (wanted - seen.policy.log_softmax(1))).sum(1)
    level = open_share * (seen.policy.logsumexp(1) - _LOGIT_LEVEL).square()
    drops = seen.value.detach()[:, None] - SCORES
    sizes = (torch.stack([drops, -drops], 1).clamp(0, _MOST_SWING) * scores[:, None]).sum(2)
    swings = seen.swings.clamp(max=_MOST_SWING).exp() - sizes / _USUAL_SWING * seen.swings
    overflow = functional.softshrink(seen.products, _MOST_PRODUCT).square()
    rest = _LEVEL_WEIGHT * level.sum() + _SWING_WEIGHT * swings.sum()
    return torch.stack([value.sum(), policy.sum(), rest + _PRODUCT_WEIGHT * overflow.sum()])


class _Whitened:
    """The layers that read one input, stepped in the coordinates that Layer.java explains."""

    def __init__(self, plan: Blueprint, layers: list[str]) -> None:
        rows = torch.cat([plan.heads[name] for name in layers]).roll(1, 1)
        matrices = torch.unique(plan.row_parts[rows].mT.flatten(0, 1), dim=0)
        # By matrix: the bias, then a part for each input.
        self.parts = matrices[matrices[:, 0] != plan.no_part]
        self._identity = torch.eye(rows.shape[1], dtype=torch.float64, device=rows.device)
        self._moments = torch.zeros_like(self._identity)
        self._inverse = self._identity.float()
        self._batches = 0

    def observe(self, values: Tensor) -> None:
        inputs = functional.pad(values, (1, 0), value=1).double()
        self._moments.addmm_(inputs.T, inputs, beta=0.99)
        if self._batches % _REFRESHED == 0:
            damping = _DAMPING * self._identity
            damping[0] = 0
            factor = torch.linalg.cholesky_ex(self._moments / self._moments[0, 0] + damping).L
            self._inverse = torch.linalg.solve_triangular(
                factor, self._identity, upper=False
            ).float()
        self._batches += 1

    def whiten(self, gradient: Tensor) -> None:
        gradient[self.parts] = self._inverse @ gradient[self.parts]

    def unwhiten(self, step: Tensor) -> None:
        step[self.parts] = self._inverse.T @ step[self.parts]

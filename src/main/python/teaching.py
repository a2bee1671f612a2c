"""Fits the teacher to the searches of self-play."""

from collections.abc import Iterator

import torch
from torch import Tensor
from torch.nn import functional

from batch import Batch
from blueprint import Blueprint
from losses import policy_weights, surprise, value_excess
from schedule import Schedule
from student import look
from teacher import SCORES, Lesson, Teacher

_VALUE_WEIGHT = 6
_REPLY_WEIGHT = 0.25
_SCORE_WEIGHT = 0.5
_DECAY = 0.1
_MOMENTUM = 0.95
_STEP_SIZE = 0.2


def fit(teacher: Teacher, plan: Blueprint, batches: Iterator[Batch], schedule: Schedule) -> None:
    """The kernels take orthogonal steps, as under the optimiser Muon, and the rest Adam's."""
    rows = plan.rows(plan.parts)
    others = [weights for weights in teacher.parameters() if weights is not teacher.kernels]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=_DECAY / 5, fused=True)
    momentum = torch.zeros_like(teacher.kernels)
    for batch in schedule.over(batches):
        seen = look(plan, rows, batch, shifted=True)
        losses = _losses(teacher.teach(batch, seen), batch, policy_weights(batch, seen.value))
        teacher.zero_grad()
        torch.autograd.backward(_VALUE_WEIGHT * losses[0] + losses[1:].sum())
        torch.nn.utils.clip_grad_norm_(teacher.parameters(), 2)
        now = adam.param_groups[0]["lr"] = schedule.rate()
        adam.step()
        with torch.no_grad():
            gradient = teacher.kernels.grad
            assert gradient is not None
            momentum.lerp_(gradient, 1 - _MOMENTUM)
            step = _orthogonal(gradient.lerp(momentum, _MOMENTUM))
            teacher.kernels.mul_(1 - now * _DECAY).sub_(step, alpha=now * _STEP_SIZE)
        schedule.report(losses[:2].detach())


def _losses(lesson: Lesson, batch: Batch, weights: Tensor) -> Tensor:
    """The spread of scores gives the pupil its swings. The reply is there for what it teaches."""
    # Each score is shared between the two that it lies between.
    score = batch.score.clamp(SCORES[0], SCORES[-1])
    above = torch.bucketize(score, SCORES).clamp(1, len(SCORES) - 1)
    past = (score - SCORES[above - 1]) / (SCORES[above] - SCORES[above - 1])
    spread = torch.lerp(surprise(lesson.scores, above - 1), surprise(lesson.scores, above), past)
    each = [
        value_excess(lesson.value, batch.value),
        weights * surprise(lesson.policy, batch.best),
        _REPLY_WEIGHT * surprise(lesson.reply, batch.reply),
        _SCORE_WEIGHT * spread,
    ]
    return torch.stack(each).mean(1)


def _orthogonal(matrices: Tensor) -> Tensor:
    """Newton and Schulz's iteration, on all at once. The entries come out with a spread near 1."""
    x = functional.normalize(matrices.flatten(1)).view_as(matrices).bfloat16()
    # Steep steps lift the small singular values, and the last ones settle all near 1.
    for steepness in (2.4, 2.4, 2.4, 2.2, 2.0, 1.7, 1.5):
        cubic = 4 * steepness**3 / 27
        x = torch.baddbmm(x, x @ x.mT, x, beta=steepness, alpha=-cubic)
    return x.float() * float(x.shape[-1] ** 0.5)

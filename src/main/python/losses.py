"""How far a network is from the searches of held-out games, as Losses.java has it."""

from collections.abc import Callable, Iterable

import torch
from torch import Tensor
from torch.nn import functional

from batch import Batch
from student import Judgement

_LEAST_WEIGHT = 0.15
_WEIGHT_PER_GAIN = 12


def value_excess(logits: Tensor, targets: Tensor) -> Tensor:
    """Cross-entropy, less the targets' own entropy."""
    entropy: Tensor = torch.special.entr(targets) + torch.special.entr(1 - targets)
    return functional.binary_cross_entropy_with_logits(logits, targets, reduction="none") - entropy


def taught(batch: Batch) -> Tensor:
    """False where the search's move is not one that the policy chooses from."""
    return batch.teaches_policy & batch.moves.gather(1, batch.best[:, None])[:, 0]


def policy_weights(batch: Batch, values: Tensor) -> Tensor:
    """As Objective.java has them, for a network whose values are these logits."""
    gain = (batch.value - values.detach().sigmoid()).clamp(min=0)
    return (_LEAST_WEIGHT + _WEIGHT_PER_GAIN * gain) * taught(batch)


def surprise(logits: Tensor, moves: Tensor) -> Tensor:
    return functional.cross_entropy(logits, moves, reduction="none", ignore_index=-1)


@torch.no_grad()
def measured(judge: Callable[[Batch], Judgement], batches: Iterable[Batch]) -> str:
    values, policies, agreed = [], [], []
    for batch in batches:
        judged = judge(batch)
        counted = taught(batch)
        values.append(value_excess(judged.value, batch.value))
        policies.append(surprise(judged.policy, batch.best)[counted])
        agreed.append((judged.policy.argmax(1) == batch.best)[counted].float())
    value, policy, agreement = (torch.cat(each).mean() for each in (values, policies, agreed))
    return f"value {value:.5f}, policy {policy:.4f}, best move {agreement:.1%}"

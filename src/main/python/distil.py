"""Trains a teacher on Tengen's self-play, and then Tengen's network on the teacher."""

import argparse
import math
import subprocess
import sys
from pathlib import Path

import torch

import teaching
from blueprint import Blueprint
from feed import DEVICE, Feed
from losses import measured
from pupil import Pupil
from schedule import Schedule
from student import look
from teacher import Teacher

# From this share of the time on, the heads make up for the rounding of the tables.
_ROUNDED_FROM = 0.97


def _teach(options: argparse.Namespace, feed: Feed, schedule: Schedule) -> None:
    held_out = feed.held_out(options.games)
    plan = Blueprint(feed.blueprint())
    rows = plan.rows(plan.parts)
    teacher = Teacher(options.blocks, options.width).to(DEVICE)
    batches = feed.training(options.games, options.batch, options.feeders, options.seed)
    teaching.fit(teacher, plan, batches, schedule)
    teacher.write(options.out)
    print("network:", measured(lambda batch: look(plan, rows, batch), held_out))
    losses = measured(lambda batch: teacher.teach(batch, look(plan, rows, batch), False), held_out)
    print("teacher:", losses)


def _learn(options: argparse.Namespace, feed: Feed, schedule: Schedule) -> None:
    teacher = Teacher.read(options.teacher)
    held_out = feed.held_out(options.games)
    plan = Blueprint(feed.blueprint())
    rows = plan.rows(plan.parts)
    pupil = Pupil(plan)
    for batch in schedule.over(feed.searched(options.batch, options.feeders, options.seed)):
        with torch.no_grad():
            lesson = teacher.teach(batch, look(plan, rows, batch, shifted=True))
        schedule.report(pupil.learn(batch, lesson, schedule.rate(), schedule.done > _ROUNDED_FROM))
    options.out.write_bytes(plan.checkpoint(pupil.parts))
    print("pupil:", measured(pupil.judge, held_out))


def positive(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"must be above 0, not {text}")
    return float(text)


def count(text: str) -> int:
    positive(text)
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    steps = parser.add_subparsers(required=True, metavar="STEP")
    shown = argparse.ArgumentDefaultsHelpFormatter
    teach = steps.add_parser("teach", help="write a teacher", formatter_class=shown)
    learn = steps.add_parser("learn", help="write a checkpoint from one", formatter_class=shown)
    teach.add_argument("--blocks", type=count, default=10, help="pairs of convolutions")
    teach.add_argument("--width", type=count, default=128, help="channels of each")
    learn.add_argument("teacher", type=Path, help="made with the same --network")
    for step in (teach, learn):
        step.add_argument("games", nargs="+", type=Path, help="files from tengen selfplay")
        step.add_argument("--out", type=Path, required=True, help="a new file")
        step.add_argument("--network", type=Path, help="instead of the built-in one")
        step.add_argument("--seconds", type=positive, default=600, help="when to end")
        step.add_argument("--rate", type=positive, help="the learning rate at the start")
        step.add_argument("--batch", type=count, help="positions in each step")
        step.add_argument("--feeders", type=count, help="processes that make batches, a core each")
        step.add_argument("--seed", type=int, default=1, help="decides first weights and games")
        step.add_argument("--tengen", type=Path, default="target/tengen", help="the launcher")
    teach.set_defaults(run=_teach, rate=0.002, batch=2048, feeders=5)
    learn.set_defaults(run=_learn, rate=0.0025, batch=4096, feeders=15)
    return parser


def main() -> None:
    options = _parser().parse_args()
    schedule = Schedule(options.seconds, options.rate)
    torch.manual_seed(options.seed)
    torch.backends.cudnn.benchmark = True
    try:
        # Before the work: the output must be new, and possible.
        options.out.touch(exist_ok=False)
        options.out.unlink()
        options.run(options, Feed(options.tengen.absolute(), options.network), schedule)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()

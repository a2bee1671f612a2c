import itertools
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import torch

import teaching
from blueprint import Blueprint
from feed import DEVICE, Feed
from losses import measured, policy_weights, taught
from pupil import Pupil
from schedule import Schedule
from student import look
from teacher import SCORES, Lesson, Teacher

TENGEN = Path("target/tengen")
NEVER = 1e9


def tengen(*arguments):
    return subprocess.check_output([TENGEN, *map(str, arguments)], text=True)


def numbers(text):
    return [float(number) for number in re.findall(r"\d+\.\d+", text)]


class DistilTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        torch.manual_seed(1)
        torch.set_num_threads(1)
        cls.dir = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.games = [cls.dir / "a.games"]
        tengen("selfplay", "--games=500", "--nodes=30", "--branches=0", "--out", *cls.games)
        cls.feed = Feed(TENGEN, None)
        cls.plan = Blueprint(cls.feed.blueprint())
        cls.rows = cls.plan.rows(cls.plan.parts)
        cls.batch = cls.feed.held_out(cls.games, 16)[0]
        # The held-out batch is all from one game, which may be decided and have nothing to teach.
        cls.mixed = next(cls.feed.training(cls.games, 16, 1, 1))

    def seen(self, batch):
        return look(self.plan, self.rows, batch)

    def test_the_student_is_the_java_trainers_twin(self):
        checkpoint = self.dir / "twin.checkpoint"
        checkpoint.write_bytes(self.plan.checkpoint(self.plan.parts))
        options = ["--epochs=0.01", "--rate=1e-9", f"--out={self.dir / 'twin.net'}"]
        said = tengen("train", "--from", checkpoint, *options, *self.games)
        value, policy, agreement = numbers(said.split("validation")[-1])

        batches = self.feed.held_out(self.games, 1)
        ours = numbers(measured(self.seen, batches))
        targets = torch.cat([batch.value for batch in batches])
        entropy = (torch.special.entr(targets) + torch.special.entr(1 - targets)).mean()
        self.assertGreater(len(batches), 100)
        self.assertAlmostEqual(value, ours[0] + entropy.item(), delta=2e-4)
        self.assertAlmostEqual(policy, ours[1], delta=1e-3)
        self.assertAlmostEqual(agreement, ours[2], delta=0.11)

    def test_a_position_is_judged_alike_in_any_batch(self):
        alone = [b for b in self.feed.held_out(self.games, 1) if b.side == self.batch.side][:16]
        together = self.seen(self.batch)
        torch.testing.assert_close(together.value, torch.cat([self.seen(b).value for b in alone]))
        torch.testing.assert_close(together.policy, torch.cat([self.seen(b).policy for b in alone]))

    def test_turned_positions_keep_their_moves(self):
        batches = list(itertools.islice(self.feed.training(self.games, 64, 2, 1), 10))
        for batch in batches:
            self.assertTrue(taught(batch)[batch.teaches_policy].float().mean() > 0.95)
        self.assertGreater(numbers(measured(self.seen, batches))[2], 30)

    def test_a_move_counts_by_what_it_gains_on_the_value(self):
        counted = taught(self.mixed)
        hopeless = policy_weights(self.mixed, torch.full_like(self.mixed.value, -30))
        certain = policy_weights(self.mixed, torch.full_like(self.mixed.value, 30))
        torch.testing.assert_close(hopeless, (0.15 + 12 * self.mixed.value) * counted)
        torch.testing.assert_close(certain, 0.15 * counted)
        self.assertTrue(counted.any())

    def test_searched_positions_are_new_and_cover_the_rules(self):
        batches = list(itertools.islice(self.feed.searched(512, 1, 1), 60))
        grids = torch.cat([batch.grid for batch in batches if batch.side == 15])
        self.assertGreater(len(grids.unique(dim=0)), 0.95 * len(grids))
        self.assertGreaterEqual(len(torch.cat([batch.rule for batch in batches]).unique()), 4)

    def test_the_teacher_learns_and_is_read_back(self):
        def losses(teacher):
            return numbers(measured(lambda b: teacher.teach(b, self.seen(b)), [self.mixed]))

        teacher = Teacher(1, 16).to(DEVICE)
        before = losses(teacher)
        teaching.fit(teacher, self.plan, iter([self.mixed] * 60), Schedule(NEVER, 0.02))
        after = losses(teacher)
        self.assertLess(after[0], 0.7 * before[0])
        self.assertLess(after[1], 0.7 * before[1])
        teacher.write(self.dir / "teacher.pt")
        self.assertAlmostEqual(after[1], losses(Teacher.read(self.dir / "teacher.pt"))[1], 1)

    def test_the_pupil_learns_and_rounded_tables_stay(self):
        seen = self.seen(self.mixed)
        policy = (seen.policy + torch.randn_like(seen.policy)).detach()
        scores = seen.value.new_zeros(self.mixed.size, len(SCORES))
        lesson = Lesson(seen.value + torch.randn_like(seen.value), policy, policy, scores)
        pupil = Pupil(self.plan)
        losses = [pupil.learn(self.mixed, lesson, 0.0005, False) for _ in range(60)]
        self.assertTrue((losses[-1] < 0.5 * losses[0]).all(), losses)

        before = self.plan.rows(pupil.parts)
        pupil.learn(self.mixed, lesson, 0.0005, True)
        changed = (self.plan.rows(pupil.parts) != before).any(1)
        self.assertTrue(changed.any())
        self.assertFalse((changed & self.plan.tables).any())

    def test_bad_input_is_refused_with_its_cause(self):
        games = self.games[0]
        kept = games.read_bytes()
        new = f"--out={self.dir / 'new'}"
        for arguments, cause in [
            (["teach", games, "--out", games], "File exists"),
            (["teach", self.dir / "none.games", new], "no such file"),
            (["learn", games, games, new], "a.games is not a teacher"),
            (["teach", games, new, "--seconds=0"], "must be above 0"),
        ]:
            command = [sys.executable, "src/main/python/distil.py", *arguments]
            ended = subprocess.run(command, capture_output=True, text=True)
            self.assertNotEqual(0, ended.returncode)
            self.assertIn(cause, ended.stderr)
            self.assertNotIn("Traceback", ended.stderr)
        self.assertEqual(kept, games.read_bytes())

import errno
import json
import shutil
import time
from functools import partial
from pathlib import Path

import psutil
import pytest

import absa_core
from absa_core.data.public import load_dataset
from absa_core.errors import InputError, RunError
from absa_core.models.saved import delete_model, rename_model
from absa_core.training import background, runs
from absa_core.training.job import plan
from absa_core.training.settings import Settings

SAVED = Path(__file__).parents[1] / "saved" / "format-1"


@pytest.fixture
def train(labelled_file):
    return partial(absa_core.train, labelled_file, preset="scratch", epochs=2)


def wait_for(run_id, condition):
    for _ in range(2400):
        if condition(run := runs.read_run(run_id)):
            return run
        time.sleep(0.05)
    raise AssertionError(run)


def test_the_same_job_is_reused_under_any_name_until_its_model_is_gone(train):
    first = train("one")
    assert train("one").id == first.id
    rename_model("one", "moved")
    assert runs.model_of(first) == "moved"
    assert train("two").id == first.id
    assert absa_core.load("two").topics == ("tariff",)
    delete_model("moved")
    delete_model("two")
    assert runs.model_of(first) is None
    assert train("one").id != first.id


def test_another_seed_or_setting_or_base_is_another_job(train, labelled_file):
    data = load_dataset(labelled_file)
    train("base")
    variants = [{}, {"seed": 1}, {"epochs": 3}, {"base": "base"}]
    keys = {plan(data, Settings(**changes)).key for changes in variants}
    train("base", seed=5, overwrite=True)
    assert len(keys | {plan(data, Settings(base="base")).key}) == 5
    assert plan(data, Settings()).key in keys


def test_a_seed_gives_the_same_weights_again(train):
    assert train("one").checksums == train("two", reuse=False).checksums


def test_a_model_is_overwritten_only_on_request(train):
    first = train("mine")
    for name in ("mine", "MINE"):
        with pytest.raises(InputError, match="already a model “mine”"):
            train(name, seed=1)
    assert runs.model_of(first) == "mine"
    assert runs.model_of(train("mine", seed=1, overwrite=True)) == "mine"
    assert runs.model_of(first) is None


def test_a_name_that_is_taken_during_the_run_is_left_alone(train):
    other = train("other", seed=1)
    run = train("mine", watch=lambda run: run.points or rename_model("other", "mine"))
    assert (runs.model_of(other), runs.model_of(run)) == ("mine", "mine-1")


def test_a_stop_before_the_first_epoch_leaves_no_model(train, home):
    run = train("mine", batch_size=4, watch=lambda run: runs.stop_run(run.id))
    assert (run.state, run.result) == ("stopped", None)
    assert not (home / "models").exists()


def test_ctrl_c_keeps_the_best_epoch_and_is_not_reused(train):
    def interrupt(run):
        if run.epochs:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        train("mine", watch=interrupt)
    run = runs.latest_run()
    assert (run.state, run.result.epoch, runs.model_of(run)) == ("stopped", 1, "mine")
    assert runs.reusable(run.key) is None


def test_a_diverging_loss_is_a_failed_run(train, home):
    with pytest.raises(RunError, match="diverged"):
        train("mine", learning_rate=1e4, epochs=5)
    assert "diverged" in runs.latest_run().outcome
    assert not (home / "models").exists()


def test_a_full_disk_is_a_failed_run_with_no_model(train, home, monkeypatch):
    write = Path.write_bytes

    def fill(path, content):
        if path.name == "tokenizer.json":
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(path, content)

    monkeypatch.setattr(Path, "write_bytes", fill)
    with pytest.raises(RunError, match="No space left"):
        train("mine")
    assert "No space left" in runs.latest_run().problem
    assert not list((home / "models").iterdir())


def test_an_unwritable_home_is_named(train, home):
    home.write_text("a file is in the way")
    with pytest.raises(RunError, match="set ABSA_HOME"):
        train("mine")


def test_a_killed_trainer_is_a_failed_run_and_the_next_one_clears_up(train, labelled_file, home):
    job = plan(load_dataset(labelled_file), Settings(preset="scratch", epochs=1000))
    run_id = background.start(job, "long")
    [trainer] = [
        child
        for child in psutil.Process().children()
        if child.status() != psutil.STATUS_ZOMBIE and background.__name__ in child.cmdline()
    ]
    try:
        assert runs.latest_run().state == "running"
        with pytest.raises(RunError, match="Another run is training"):
            background.start(job, "second")
        with pytest.raises(RunError, match="has ended"):
            runs.forget_run(run_id)
    finally:
        trainer.kill()
    assert "ended from outside" in wait_for(run_id, lambda run: run.state == "failed").problem

    (home / "models" / ".saving-left" / "new").mkdir(parents=True)
    train("next")
    assert [path.name for path in (home / "models").iterdir()] == ["next"]


def test_a_run_and_a_model_of_format_1_open_whole(home):
    shutil.copytree(SAVED, home)
    [run] = runs.read_runs()
    assert run.outcome == (
        "Kept epoch 4: 71% right on 7 held-out rows (before: 100%; majority baseline: 57%)."
    )
    assert (run.state, run.topics, runs.model_of(run)) == ("finished", ("tariff",), "tiny")
    assert (len(run.points), len(run.epochs), len(run.glimpses)) == (19, 4, 5)
    analyzer = absa_core.load("tiny", device="cpu")
    assert analyzer.aspect_model.card.epochs[-1] == pytest.approx(run.epochs[-1], abs=1e-4)
    soup, tariff = analyzer.analyze("The soup was lovely", ["soup", "tariff"]).aspects
    assert soup.probabilities == pytest.approx({"negative": 0.4392, "positive": 0.5608}, abs=2e-3)
    assert tariff.probabilities == pytest.approx(
        {"negative": 0.3941, "positive": 0.3964, "not_mentioned": 0.2095}, abs=2e-3
    )


@pytest.mark.parametrize(
    ("content", "said"), [(json.dumps({"format": 2}), "newer version"), ("{", "damaged")]
)
def test_a_run_that_cannot_be_read_says_why_and_can_be_removed(home, content, said):
    shutil.copytree(SAVED, home)
    [file] = home.glob("runs/*/run.json")
    file.write_text(content)
    assert said in runs.latest_run().outcome
    runs.forget_run(runs.latest_run().id)
    assert runs.read_runs() == []

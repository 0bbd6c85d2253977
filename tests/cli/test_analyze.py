import csv
import gc
import io
import subprocess
import sys

import pytest

from absa_core.cli import main
from absa_core.reviews.inquiry import Inquiry

REVIEWS = 'id,review\n007,"The pasta was divine, but our waiter was rude."\n008,\n009,Great café.\n'


@pytest.fixture
def reviews(tmp_path):
    (tmp_path / "reviews.csv").write_text(REVIEWS, encoding="utf-8")
    return tmp_path / "reviews.csv"


@pytest.fixture
def absa(monkeypatch, capfd):
    """Runs `absa analyze` here. Gives its exit status or message, its output and its remarks."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["absa", "analyze", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, *capfd.readouterr()

    monkeypatch.setenv("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "16")  # so that it is put back
    threshold = gc.get_threshold()
    yield run
    gc.set_threshold(*threshold)
    gc.unfreeze()


def test_csv_goes_to_standard_output_and_the_account_to_standard_error(absa, reviews):
    status, printed, remarks = absa(reviews, "-a", "pasta", "-a", "waiter")
    assert status == 0
    assert [(r["id"], r["aspect"], r["label"]) for r in csv.DictReader(io.StringIO(printed))] == [
        ("007", "pasta", "positive"),
        ("007", "waiter", "negative"),
        ("008", "", ""),
        ("009", "pasta", "not_mentioned"),
        ("009", "waiter", "not_mentioned"),
    ]
    assert "3 reviews (empty: 1)" in remarks


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.csv", b"\xef\xbb\xbfrow,"),
        ("a.XLSX", b"PK"),
        ("a.jsonl", b'{"row"'),
        ("a.html", b"<!doc"),
    ],
)
def test_the_name_of_the_output_decides_its_form(absa, reviews, name, start):
    assert absa(reviews, "--topics", "restaurant", "-o", reviews.with_name(name))[:2] == (0, "")
    assert reviews.with_name(name).read_bytes().startswith(start)


def test_the_input_is_never_overwritten(absa, reviews):
    reviews.with_name("link.csv").hardlink_to(reviews)
    for name in ("reviews.csv", "link.csv"):
        assert "would overwrite" in absa(reviews, "-o", reviews.with_name(name))[0]
    assert reviews.read_text(encoding="utf-8") == REVIEWS


def test_an_interruption_leaves_the_old_output_and_nothing_else(absa, reviews, monkeypatch):
    def interrupted(*arguments, real=Inquiry.reviews, **options):
        yield next(real(*arguments, **options))
        raise KeyboardInterrupt

    monkeypatch.setattr(Inquiry, "reviews", interrupted)
    (output := reviews.with_name("out.csv")).write_text("old")
    assert absa(reviews, "-o", output)[0] != 0
    assert output.read_text() == "old"
    assert {path.name for path in reviews.parent.iterdir()} == {"reviews.csv", "out.csv"}


@pytest.mark.parametrize(
    ("content", "arguments", "message"),
    [
        ("id,review\n" + "1,Fine.\n" * 300 + "2,Hot, tasty\n", [], "Line 302 has 3 cells"),
        ("", [], "is empty"),
        ("%PDF-1.7", [], "is a PDF"),
        ("id,stars\n1,2\n", [], "no column of text"),
        (REVIEWS, ["--topics", "weather"], "not a topic"),
        (REVIEWS, ["-o", "out.pdf"], "must end in"),
        (REVIEWS, ["-o", "missing/out.csv"], "cannot be written"),
        (REVIEWS, ["-o", "."], "is a folder"),
        ("date,review\n01/02/2026,Fine.\n", ["-o", "out.html"], "--day-first"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_input_gets_a_message_and_no_output(
    absa, reviews, monkeypatch, content, arguments, message
):
    monkeypatch.chdir(reviews.parent)
    reviews.write_text(content, encoding="utf-8")
    said, printed, _ = absa(reviews, *arguments)
    assert message in said
    assert (printed, list(reviews.parent.iterdir())) == ("", [reviews])


def test_a_late_row_of_totals_is_reported(absa, reviews):
    reviews.write_text("id,review,stars\n" + "1,,2\n" * 300 + "Total,,600\n")
    assert "Skipped row 302, as totals." in absa(reviews)[2]


def test_a_closed_pipe_ends_it_quietly(reviews):
    reviews.write_text("id,review\n" + f"{'9' * 500},Great soup.\n" * 2000)
    command = [sys.executable, "-m", "absa_core", "analyze", reviews]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"row,id,review,aspect,")
        process.stdout.close()
        remarks = process.stderr.read().decode()
    assert remarks.splitlines() == ['Reading the reviews in the column "review".', "Analysing"]

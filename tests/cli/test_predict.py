import json
import subprocess
import sys

from typer.testing import CliRunner

from absa_core.cli import app

DEMO = "The pasta was divine but our waiter was rude"


def test_each_aspect_gets_a_line():
    lines = CliRunner().invoke(app, ["predict", DEMO, "-a", "pasta", "-a", "[b]gym"]).output
    pasta, gym, overall = (line.split() for line in lines.splitlines())
    assert (pasta[:2], pasta[-1]) == (["pasta", "positive"], '"divine"')
    assert gym[:3] == ["[b]gym", "not", "mentioned"]
    assert overall[:2] == ["overall", "mixed"]


def test_json_holds_the_words():
    result = CliRunner().invoke(app, ["predict", DEMO, "--topics", "food, service", "--json"])
    food, service = json.loads(result.output)["aspects"]
    assert (food["label"], service["label"], service["kind"]) == ("positive", "negative", "topic")
    assert [word["text"] for word in food["words"]] == DEMO.split()


def test_bad_input_is_a_message_and_no_traceback():
    command = [sys.executable, "-m", "absa_core", "predict", "Tea", "--model", "nope"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 1
    assert done.stderr.startswith("absa: There is no model")


def test_help_imports_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "absa_core", "--help"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"torch", "pandas", "plotly", "streamlit", "nltk"}

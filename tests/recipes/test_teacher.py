import shutil
from collections import Counter

import pytest
import torch

from absa_core.text.document import Document
from recipes import cases, corpora, labelling, written_sentences
from recipes.corpora import GOLD, UNLABELLED, build_corpora
from recipes.gold import gold_records
from recipes.labelling import write_labels
from recipes.labels import read_records, sentence_key, to_line
from recipes.teacher import GoldCourse, train_teachers
from recipes.teacher_network import WEIGHTS, Teacher


@pytest.fixture
def fresh_work(tiny_work, tmp_path):
    for name in (GOLD, UNLABELLED):
        shutil.copy(tiny_work / name, tmp_path)
    return tmp_path


def stop_at(monkeypatch, owner, name, call):
    """Interrupts that call of a function, and counts all of them."""
    calls, real = [], getattr(owner, name)

    def interrupted(*arguments):
        calls.append(arguments)
        if len(calls) == call:
            raise KeyboardInterrupt
        return real(*arguments)

    monkeypatch.setattr(owner, name, interrupted)
    return calls


def test_no_held_out_sentence_gets_in(public_data, tmp_path, monkeypatch):
    held_out = [
        cases.semeval("semeval2014/Restaurants_Test_Gold.xml")[5].text,
        cases.semeval("mams/atsa/val.xml")[0].text.upper(),
        cases.arts("laptop")[7].text,
        cases.memd("Hotel", "Dev")[0].text,
        written_sentences.development()[0]["text"],
    ]
    gold = [*held_out, f"We came by tandem. {held_out[0]}", "The quince tart wobbled."]
    reviews = [*held_out, "The plinth is not level."]
    monkeypatch.setattr(corpora, "gold_records", lambda: [{"text": text} for text in gold])
    monkeypatch.setattr(corpora, "amazon_reviews", lambda: reviews)
    monkeypatch.setattr(corpora, "subjqa_reviews", list)
    monkeypatch.setattr(corpora, "cebab_rows", lambda split: [])
    build_corpora(tmp_path)

    assert [r["text"] for r in read_records(tmp_path / GOLD)] == ["The quince tart wobbled."]
    texts = {r["origin"]: r["text"] for r in read_records(tmp_path / UNLABELLED)}
    assert texts["review"] == "The plinth is not level."
    assert texts["negated"] == "The plinth is level."
    assert texts["joined"].count("plinth") == 2
    assert all("plinth" in r["text"] for r in read_records(tmp_path / UNLABELLED))


def test_corpora_that_share_a_sentence_label_it_together(public_data):
    records = {sentence_key(record["text"]): record for record in gold_records()}
    source = cases.towe("14res/train")[1]  # tokenised, so its offsets differ from SemEval's
    record = records[sentence_key(source.text)]
    [term] = record["terms"]
    assert record["text"] != source.text
    assert term["gold"] == "positive"
    cited = [record["text"][slice(*span)] for span in term["opinion"]]
    assert cited == [source.text[slice(*span)] for span in source.opinion]
    assert record["topics"]["food"]["gold"] == "positive"
    assert record["topics"]["price"]["gold"] == "not_mentioned"
    assert "battery" not in record["topics"]

    source = next(case for case in cases.memd("Books", "Train") if " , " in case.text[:20])
    record = records[sentence_key(source.text)]
    term = record["terms"][0]
    assert " , " not in record["text"]
    assert record["text"][term["start"] : term["end"]] == source.text[slice(*source.span)]


def test_each_teachers_loss_falls(tiny_epochs):
    assert [epoch.epoch for epoch in tiny_epochs] == [1, 2, 3, 1, 2, 3]
    for first, _, last in (tiny_epochs[:3], tiny_epochs[3:]):
        assert last.train_loss < 0.85 * first.train_loss
    assert tiny_epochs[2].train_loss != tiny_epochs[5].train_loss


def test_a_word_is_read_at_its_first_piece_whatever_the_padding(tiny_teaching):
    teacher, text = Teacher.untrained(tiny_teaching["encoder"]).eval(), "Zabaglione, café  was ok"
    encoded = teacher.tokenizer(text, return_tensors="pt")
    firsts = [encoded.char_to_token(start) for start in Document(text).starts]
    wanted = teacher.encoder(**encoded).last_hidden_state[0, firsts]
    reading = teacher([Document(text), Document(text * 3)])
    torch.testing.assert_close(reading.states[0, :5], wanted)
    assert not reading.attention[0, :, 5:].exp().any()


def test_the_students_can_read_the_labels(tiny_work, tiny_labels):
    records = list(read_records(tiny_labels))
    origins = Counter(record["origin"] for record in records)
    assert origins.keys() == {"review", "joined", "negated", "gold"}
    assert origins["gold"] == origins["review"] == 200
    for record in records:
        assert record.keys() - {"spans"} == {"text", "origin", "terms", "topics", "overall"}
        line = to_line(record)
        assert len(line.terms) == len(record["terms"])
        assert {len(term.logits) for term in line.terms} <= {3}
        assert {len(said.logits) for said in [line.overall, *line.topics.values()]} == {4}
        for said in [line.overall, *line.terms, *line.topics.values()]:
            assert max(said.logits) == 0
            assert len(said.evidence) <= 4
            assert all(0 <= word < len(line.words) and 0 < w <= 1 for word, w in said.evidence)

    by_text = {record["text"]: record for record in records}
    for gold in read_records(tiny_work / GOLD):
        record = by_text[gold["text"]]
        if gold["terms"] is not None:
            assert [t.get("gold") for t in record["terms"]] == [t["gold"] for t in gold["terms"]]
            assert record["spans"] == gold["spans"]
        for topic, said in gold["topics"].items():
            assert record["topics"].get(topic, {"gold": "not_mentioned"})["gold"] == said["gold"]


def test_finished_stages_are_skipped(tiny_work, tiny_labels):
    def written():
        return {path: path.stat().st_mtime_ns for path in tiny_work.rglob("*")}

    before = written()
    build_corpora(tiny_work)
    assert train_teachers(tiny_work, encoder=tiny_work / "never read") == []
    assert write_labels(tiny_work) == tiny_labels
    assert written() == before


def test_interrupted_training_ends_with_the_same_teacher(
    tiny_work, tiny_epochs, tiny_teaching, fresh_work, monkeypatch
):
    stop_at(monkeypatch, GoldCourse, "batches", 3)
    with pytest.raises(KeyboardInterrupt):
        train_teachers(fresh_work, **tiny_teaching)
    assert not (fresh_work / "teacher-1" / WEIGHTS).exists()
    assert [epoch.epoch for epoch in train_teachers(fresh_work, count=1, **tiny_teaching)] == [3]
    resumed, whole = (Teacher.load(work / "teacher-1") for work in (fresh_work, tiny_work))
    torch.testing.assert_close(resumed.state_dict(), whole.state_dict())


def test_interrupted_labelling_keeps_its_finished_parts(
    tiny_work, tiny_labels, fresh_work, monkeypatch
):
    for name in ("teacher-1", "teacher-2"):
        shutil.copytree(tiny_work / name, fresh_work / name)
    calls = stop_at(monkeypatch, labelling, "label", 4)  # the first batch of the second part
    with pytest.raises(KeyboardInterrupt):
        write_labels(fresh_work, part_size=300)
    calls[:] = [(None, [])] * 4
    resumed = list(read_records(write_labels(fresh_work, part_size=300)))
    assert resumed == list(read_records(tiny_labels))
    assert sum(len(records) for _, records in calls) == len(resumed) - 300

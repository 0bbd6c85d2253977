import hashlib

import absa_core
from recipes.chain import rebuild
from recipes.distillation import train_students


def test_the_chain_ends_in_three_carded_models_and_keeps_finished_stages(
    tiny_work, tiny_labels, tmp_path
):
    rebuild(tiny_work, tmp_path, share=0.0005)
    analyzer = absa_core.load(tmp_path / "atae-lstm")
    card = analyzer.aspect_model.card
    digest = hashlib.sha256(tiny_labels.read_bytes()).hexdigest()
    assert f"(made by recipes/teacher.py; SHA-256 {digest})" in card.data
    assert "ready-made" not in card.data
    assert (card.figures[0].test, card.figures[0].count) == ("Rest14", 1120)
    assert len(card.epochs) == 1
    assert analyzer.analyze("Great tea", ["tea"]).aspects[0].kind == "term"
    assert absa_core.load(tmp_path / "bilstm").overall_model.card.figures[0].count == 800
    assert absa_core.load(tmp_path / "finder").finder_model.card.title == "Aspect finder"

    student = tiny_work / "atae-lstm" / "model.safetensors"
    written = student.stat().st_mtime_ns
    train_students(tiny_labels, tiny_work)
    assert student.stat().st_mtime_ns == written

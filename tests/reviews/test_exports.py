import csv
import io
import json
import zipfile

import pytest
from python_calamine import CalamineWorkbook

from absa_core.data.tables import Row
from absa_core.reviews import exports
from absa_core.reviews.findings import Finding, Review
from absa_core.reviews.layout import Layout

LAYOUT = Layout(["=id", "review"], 1, ["negative", "positive"])
BILL = Finding("bill", "term", (9, 13), "negative", {"negative": 0.98765}, "+", (0, 13), None)
REVIEWS = [
    Review(Row(2, ("007", "=1+1 the bill, café")), (BILL,)),
    Review(Row(3, ("-5", "<r><f>1</f></r>")), note="no aspect found"),
]


def written(suffix, reviews=REVIEWS):
    stream = io.BytesIO()
    exports.WRITERS[suffix](stream, LAYOUT, reviews)
    return stream.getvalue()


def sheets(data):
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    return [
        book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in book.sheet_names
    ]


def test_csv_has_no_formula_and_its_offsets_fit_its_text():
    data = written(".csv")
    first, second = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert data.startswith(b"\xef\xbb\xbfrow,'=id,")
    assert (first["'=id"], first["review"], first["evidence"]) == (
        "007",
        "'=1+1 the bill, café",
        "'+",
    )
    assert first["review"][int(first["start"]) : int(first["end"])] == "bill"
    assert (second["'=id"], second["label"], second["note"]) == ("-5", "", "no aspect found")


def test_json_lines_keep_the_text_as_it_is():
    first, second = map(json.loads, written(".jsonl").splitlines())
    assert first["review"][first["start"] : first["end"]] == "bill"
    assert (first["=id"], first["p_negative"], first["p_positive"]) == ("007", 0.9877, None)
    assert (second["row"], second["label"]) == (3, None)


def test_a_workbook_holds_text_as_text_and_numbers_as_numbers():
    data = written(".xlsx")
    [[_, first, second]] = sheets(data)
    assert first[:3] == [2, "007", "=1+1 the bill, café"]
    assert second[:3] == [3, -5, "<r><f>1</f></r>"]
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")


@pytest.mark.parametrize(("letter", "kept"), [("a", 32_767), ("😀", 16_383)])
def test_a_cell_too_long_for_excel_is_flagged(letter, kept):
    [[_, row]] = sheets(written(".xlsx", [Review(Row(2, ("1", letter * 40_000)), note="x")]))
    assert row[2] == letter * kept
    assert row[-1] == f"x; {exports.CUT}"


def test_rows_beyond_a_sheet_go_on_in_the_next(monkeypatch):
    monkeypatch.setattr(exports, "SHEET_ROWS", 3)
    data = written(".xlsx", [Review(Row(n, ("", "text"))) for n in range(1, 6)])
    assert [[row[0] for row in sheet] for sheet in sheets(data)] == [
        ["row", 1, 2],
        ["row", 3, 4],
        ["row", 5],
    ]

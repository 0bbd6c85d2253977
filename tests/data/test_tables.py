import csv
import io
import tracemalloc
import zipfile
from datetime import datetime

import pandas as pd
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from absa_core.data.tables import read_table, table_of
from absa_core.errors import DataError

HEADER = ("id", "review", "stars")
ROWS = [
    ("001", "Soft beds, but a noisy street.", "3"),
    ("002", "The crème brûlée wasn’t fresh; sad.", "2"),
    ("003", "NA", "4"),
    ("004", "", "5"),
    ("005", 'They call it "cosy".\nIt is tiny.', "1"),
]


def written(rows, **dialect):
    stream = io.StringIO()
    csv.writer(stream, **dialect).writerows(rows)
    return stream.getvalue()


def workbook(**sheets):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"default_date_format": "dd/mm/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for index, row in enumerate(rows):
                sheet.write_row(index, 0, row)
    return stream.getvalue()


def read(text, name="reviews.csv", **options):
    return read_table(text.encode() if isinstance(text, str) else text, name, **options)


def cells(table):
    return [row.cells for row in table.rows()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_every_way_of_saving_gives_the_same_cells(encoding, separator, line_end):
    text = written([HEADER, *ROWS], delimiter=separator, lineterminator=line_end)
    table = read(text.encode(encoding))
    assert (table.columns, cells(table)) == (HEADER, ROWS)


@pytest.mark.parametrize(
    "above",
    ["Reviews\n", "Reviews,,\n,,\n", '"Spring, 2024",,\n\n', "Date,2024-05-01\n\n", "sep=,\n"],
)
def test_what_is_above_the_header_is_skipped(above):
    table = read(above + written([HEADER, *ROWS]))
    assert (table.columns, cells(table)) == (HEADER, ROWS)


def test_export_details_above_unfamiliar_names_are_skipped():
    table = read("Exported:,5 May\nFilter:,All\n\nNr,Meinung,Sterne\n1,Gut so,4\n2,Zu laut,2\n")
    assert (table.columns, table.count()) == (("Nr", "Meinung", "Sterne"), 2)


def test_rows_keep_the_number_that_a_spreadsheet_shows():
    table = read('Title,\n,\nid,review\r1,"Two\nlines"\n\n,\n2,Fine\n,\n')
    assert [row.number for row in table.rows()] == [4, 7]
    assert table.notes == ("Skipped what is above row 3, as a title.",)


@pytest.mark.parametrize("header", ["review\n", "Customer feedback\n", ""])
@pytest.mark.parametrize("name", ["reviews.csv", "reviews.txt"])
@pytest.mark.parametrize(
    "lines",
    [
        ["Good soup, slow waiter.", "Nice room, bad bed.", "Cheap, but loud."],
        ["Paid $1,200 for this", "Not worth 2,000 miles"],
        ['"Cosy" means tiny, it seems', "Slow service"],
        ["Great", "Awful; never again"],
    ],
)
def test_one_column_of_prose_is_never_split(header, name, lines):
    assert cells(read(header + "\n".join(lines), name)) == [(line,) for line in lines]


def test_a_row_of_totals_is_not_a_review():
    table = read("id,review,stars\n1,Total,2\n2,Fine,4\nTotal,,6\n")
    assert cells(table) == [("1", "Total", "2"), ("2", "Fine", "4")]
    assert table.notes == ("Skipped row 4, as totals.",)


def test_an_empty_review_in_one_column_is_kept():
    assert cells(read('review\n"Good, hot"\n""\nBad\n')) == [("Good, hot",), ("",), ("Bad",)]


def test_a_table_without_a_header_loses_no_row():
    table = read(written(ROWS))
    assert (table.columns, cells(table)) == (("Column 1", "Column 2", "Column 3"), ROWS)
    assert not table.has_header


def test_a_cell_that_looks_like_a_column_name_does_not_start_the_table():
    table = read("Who,Kind,Said\nAnn,,Lovely stay.\nBob,Review,Cold room.\n")
    assert (table.columns, table.count()) == (("Who", "Kind", "Said"), 2)


def test_the_guess_about_the_header_can_be_overruled():
    assert read("Thoughts\nCold room.\n", has_header=True).columns == ("Thoughts",)
    assert read("review\nCold room.\n", has_header=False).count() == 2


def test_repeated_and_empty_names_are_told_apart():
    table = read(",review,Review,\n0,Good,Bad,\n")
    assert table.columns == ("Column 1", "review", "Review (2)")
    assert table.index(" REVIEW") == 1


def test_a_space_after_each_separator_is_not_part_of_the_cell():
    assert cells(read('id, review\n1, "Good, hot"\n')) == [("1", "Good, hot")]


def test_qualtrics_extra_header_rows_are_not_reviews():
    ids = ['{"ImportId":"startDate"}', '{"ImportId":"QID1_TEXT"}']
    rows = [["StartDate", "Q1"], ["Start Date", "How was it?"], ids, ["2024-01-05", "Too loud."]]
    for table in (read(written(rows)), read(workbook(Sheet0=rows[:2] + rows[3:]), "survey.xlsx")):
        assert table.columns == ("StartDate", "Q1: How was it?")
        assert [cell for _, cell in table.cells("Q1")] == ["Too loud."]


def test_surveymonkeys_second_header_row_joins_the_first():
    table = read("Respondent ID,Rate,,Why?\n,Food,Staff,Open-Ended Response\n11,4,2,Rude staff.\n")
    assert table.columns == ("Respondent ID", "Rate - Food", "Rate - Staff", "Why?")
    assert cells(table) == [("11", "4", "2", "Rude staff.")]


def test_json_lines_have_the_keys_of_all_lines():
    text = '{"text": "Good \\ud83d", "stars": 4}\n\n{"text": null, "user": {"city": "Oslo"}}\n'
    table = read(text, "reviews.jsonl")
    assert table.columns == ("text", "stars", "user.city")
    rows = [(row.number, row.cells) for row in table.rows()]
    assert rows == [(1, ("Good \ufffd", "4", "")), (3, ("", "", "Oslo"))]


def test_the_sheet_with_reviews_is_found_and_another_can_be_asked_for():
    reviews = [[], ["May"], [], ["id", "review", "date"], [7, "Cold.", datetime(2024, 5, 1)]]
    data = workbook(Empty=[], Totals=[["shop", "sum"], ["A", 3.5]], Data=reviews)
    table = read(data, "book.xlsx")
    assert (table.sheet, table.sheets) == ("Data", ("Empty", "Totals", "Data"))
    assert [(row.number, row.cells) for row in table.rows()] == [(5, ("7", "Cold.", "2024-05-01"))]
    assert cells(read(data, "book.xlsx", sheet="totals")) == [("A", "3.5")]
    with pytest.raises(DataError, match=r'no sheet "June".*"Totals"'):
        read(data, "book.xlsx", sheet="June")


def test_a_dataframe_becomes_strings():
    frame = pd.DataFrame({"text": ["Good", None], "stars": [4.0, float("nan")]}, index=[9, 3])
    assert cells(table_of(frame)) == [("Good", "4"), ("", "")]


def test_a_huge_cell_is_read_whole():
    review = "Long, long review. " * 50_000
    assert cells(read(written([HEADER, ("1", review, "2")]))) == [("1", review, "2")]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_down_the_file_decides_the_encoding(encoding):
    text = "id,review\n" + "1,Plain words here.\n" * 20_000 + "2,A naïve café.\n"
    assert cells(read(text.encode(encoding)))[-1] == ("2", "A naïve café.")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ('id,review\n1,"Two\nlines"\n2,Good, hot\n', "Line 4 has 3 cells.*extra comma"),
        ("id,review,note\n1,Fine,\n2,Good, hot,\n", "Line 3 has 4 cells"),
        ("id;review;stars\n1;Fine;2\n2;Good\n", "Line 3 has 2 cells.*semicolon is missing"),
        ('id,review\n1,Fine\n2,"Good\n3,Bad\n', "Line 3 opens a quote"),
        ('id,review\n1,"Good\n2,"Bad, cold"\n', "Line 2 opens a quote"),
        ('{"text": "a"}\n{"text": \n', "Line 2 is not JSON Lines"),
        ("", "is empty"),
        ("\ufeff \r\n", "is empty"),
        ("id,review\n", "a header but no rows"),
        ("%PDF-1.7\n1 0 obj", "is a PDF"),
        ("<!DOCTYPE html><html>", "web page"),
        (workbook(Data=[HEADER, *ROWS])[:900], "damaged workbook"),
        (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "has a password"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, message):
    with pytest.raises(DataError, match=message):
        read(data).count()


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(DataError, match="There is no file"):
        read_table(tmp_path / "gone.csv")
    with pytest.raises(DataError, match="is a folder"):
        read_table(tmp_path)


def test_a_stray_cell_in_the_far_corner_is_refused_before_it_fills_the_memory():
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream) as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "review")
        sheet.write("XFD9000", "x")
    with pytest.raises(DataError, match="reaches to cell XFD9000"):
        read(stream.getvalue(), "book.xlsx")


def test_the_size_limit_counts_a_workbook_unpacked_and_points_to_the_command():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", " " * 3 * 2**20)
    with pytest.raises(DataError, match=r"3\.0 MB unpacked.*up to 1 MB.*absa analyze"):
        read(stream.getvalue(), "book.xlsx", max_bytes=2**20)


def test_memory_does_not_grow_with_the_rows(tmp_path):
    def peak(count):
        path = tmp_path / "reviews.csv"
        path.write_text("id,review\n" + f"1,{'A nice café. ' * 20}\n" * count, encoding="utf-8")
        tracemalloc.start()
        assert read_table(path).count() == count
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    small = peak(2_000)
    assert peak(20_000) < 1.3 * small


@given(
    st.lists(st.text("abc XYZ012,;|\t\"'\n.!é’", max_size=30), min_size=1, max_size=6),
    st.sampled_from(",;\t|"),
)
def test_whatever_is_written_as_csv_is_read_back(reviews, separator):
    rows = [(str(number), review, "3") for number, review in enumerate(reviews)]
    assert cells(read(written([HEADER, *rows], delimiter=separator))) == rows


@given(
    st.binary(max_size=200) | st.text('ab1 ,;\t"\r\n{}:\x00', max_size=60).map(str.encode),
    st.sampled_from(["a.csv", "a.txt", "a.jsonl", "a.xlsx"]),
)
def test_any_bytes_give_even_rows_or_a_message(data, name):
    try:
        table = read(data, name)
        assert {len(row) for row in cells(table)} == {len(table.columns)}
    except DataError:
        pass

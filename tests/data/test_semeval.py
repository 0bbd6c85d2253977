import pytest

from absa_core.data.semeval import Category, Sentence, Term, read_semeval
from absa_core.errors import DataError

FORM_2014 = """<?xml version="1.0" encoding="UTF-8"?>
<sentences>
<sentence id="1">
<text>The café &amp; its soup were cold.</text>
<aspectTerms><aspectTerm term="soup" polarity="negative" from="15" to="19"/></aspectTerms>
<aspectCategories><aspectCategory category="food" polarity="negative"/></aspectCategories>
</sentence>
</sentences>"""


def test_the_2014_form_gives_terms_and_categories():
    assert read_semeval(FORM_2014.encode()) == [
        Sentence(
            "The café & its soup were cold.",
            (Term("soup", 15, 19, "negative"),),
            (Category("food", "negative"),),
            line=3,
        )
    ]


def test_opinions_give_a_term_once_and_none_for_a_null_target():
    (sentence,) = read_semeval(
        b"""<Reviews><Review><sentences><sentence><text>Cheap, tasty soup.</text><Opinions>
        <Opinion target="soup" category="FOOD#QUALITY" polarity="positive" from="13" to="17"/>
        <Opinion target="soup" category="FOOD#PRICES" polarity="positive" from="13" to="17"/>
        <Opinion target="NULL" category="RESTAURANT#GENERAL" polarity="neutral" from="0" to="0"/>
        </Opinions></sentence></sentences></Review></Reviews>"""
    )
    assert sentence.terms == (Term("soup", 13, 17, "positive"),)
    names = [category.name for category in sentence.categories]
    assert names == ["FOOD#QUALITY", "FOOD#PRICES", "RESTAURANT#GENERAL"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("&amp;", "&", "broken at line 4"),
        ('to="19"', 'to="18"', 'Line 5.*"soup" miss it.*"sou"'),
        ('to="19"', 'to="x"', "Line 5.*not whole numbers"),
        (' from="15"', "", 'Line 5.*has no "from"'),
        ("text>", "words>", "line 3 has no <text>"),
        ("sentence", "item", "no <sentence>"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, message):
    data = FORM_2014.replace(old, new).encode()
    with pytest.raises(DataError, match=message):
        read_semeval(data)


def test_an_external_entity_is_not_read(tmp_path):
    note = tmp_path / "note.txt"
    note.write_text("private")
    data = f"""<!DOCTYPE s [<!ENTITY x SYSTEM "{note.as_uri()}">]>
    <sentences><sentence><text>&x;</text></sentence></sentences>"""
    with pytest.raises(DataError, match="broken"):
        read_semeval(data.encode())

"""SemEval's XML: the 2014 form, which MAMS uses too, and the 2015 and 2016 `Opinion` form."""

from dataclasses import dataclass

from lxml import etree

from absa_core.errors import DataError


@dataclass(frozen=True, slots=True)
class Term:
    text: str
    start: int
    end: int
    polarity: str


@dataclass(frozen=True, slots=True)
class Category:
    name: str
    polarity: str


@dataclass(frozen=True, slots=True)
class Sentence:
    text: str
    terms: tuple[Term, ...]
    categories: tuple[Category, ...]
    line: int


def read_semeval(data: bytes) -> list[Sentence]:
    """Every sentence, in order, with names and polarities as the file spells them.

    A polarity that the file leaves out is "". An `Opinion` gives a category, and a term as well
    unless its target is `NULL`; opinions that repeat a term or a category give it once.
    """
    try:
        root = etree.fromstring(data)
    except etree.XMLSyntaxError as error:
        raise DataError(f"The XML is broken at line {error.lineno or 1}: {error.msg}") from error
    sentences = [_sentence(element) for element in root.iter("sentence")]
    if not sentences:
        raise DataError("This XML is not in SemEval's form: it has no <sentence> elements.")
    return sentences


def _sentence(element: etree._Element) -> Sentence:
    line = element.sourceline or 0
    text_element = element.find("text")
    if text_element is None:
        raise DataError(f"The sentence at line {line} has no <text>.")
    text = str(text_element.xpath("string()"))
    terms, categories = [], []
    for note in element.iter("aspectTerm", "aspectCategory", "Opinion"):
        polarity = note.get("polarity", "")
        if note.tag == "aspectTerm":
            terms.append(_term(note, _attribute(note, "term"), text))
        elif note.tag == "aspectCategory":
            categories.append(Category(_attribute(note, "category"), polarity))
        else:
            if (target := note.get("target", "NULL")) not in ("NULL", ""):
                terms.append(_term(note, target, text))
            if name := note.get("category"):
                categories.append(Category(name, polarity))
    return Sentence(text, tuple(dict.fromkeys(terms)), tuple(dict.fromkeys(categories)), line)


def _term(note: etree._Element, term: str, text: str) -> Term:
    offsets = _attribute(note, "from"), _attribute(note, "to")
    where = f'Line {note.sourceline}: the offsets {offsets[0]} to {offsets[1]} of "{term}"'
    try:
        start, end = map(int, offsets)
    except ValueError:
        raise DataError(f"{where} are not whole numbers.") from None
    # SemEval's own files have no-break spaces in a text where the term has plain ones.
    if not 0 <= start < end <= len(text) or text[start:end].split() != term.split():
        raise DataError(f'{where} miss it: the text there is "{text[start:end]}".')
    return Term(text[start:end], start, end, note.get("polarity", ""))


def _attribute(note: etree._Element, name: str) -> str:
    if value := note.get(name):
        return value
    raise DataError(f'Line {note.sourceline}: <{note.tag!s}> has no "{name}".')

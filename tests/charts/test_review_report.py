from lxml import html

from absa_core.charts.review_report import report
from absa_core.data.columns import guess_review_columns
from absa_core.data.tables import read_table
from absa_core.reviews.facets import read_facets
from absa_core.reviews.inquiry import Inquiry
from absa_core.reviews.opinions import Opinions

TAG = "<img src=x>"


def test_the_report_has_every_section_and_users_text_stays_text(analyzer):
    lines = [f"2026-01-05,1,{TAG},The {TAG} was terrible."] * 20
    lines += ["2026-02-05,5,Leeds,The bed was wonderful."] * 20
    table = read_table("\n".join(["date,rating,branch,review", *lines]).encode())
    reviews = Inquiry(analyzer, (TAG, "bed")).reviews(table.rows(), 3, passages=True)
    facets = read_facets(table, guess_review_columns(table))
    data = report(TAG, [TAG], Opinions.of(list(reviews), 3), facets)

    page = html.fromstring(data)
    assert not page.xpath("//img | //*[@src or @href]")
    assert TAG.encode() not in data
    said = [line.text_content() for line in page.xpath("//li")]
    assert said[0].startswith("bed, in 20 of its 20 reviews")
    standing_out = f"stands out for complaints about {TAG}: 100% of its reviews, against 0% of"
    standing_out += " the rest."
    assert said[2:] == [
        f"5 Jan 2026 {standing_out}",
        f"{TAG} {standing_out}",
        f"Complaints about {TAG} go with ratings 4.0 lower: 1.0 on average, against 5.0.",
    ]
    assert len(page.find_class("absa-text")) == 2  # a repeated quote is shown once

from absa_core.charts.confusion import confusion_matrix


def test_any_labels_stay_text_and_each_row_is_shaded_by_its_own_total():
    row = {"<b>": 3, "5": 1, "not_mentioned": 0}
    figure = confusion_matrix({"<b>": row, "5": dict.fromkeys(row, 0) | {"not_mentioned": 20}})
    assert figure.layout.xaxis.ticktext == ("&lt;b&gt;", "5", "not mentioned")
    assert figure.layout.yaxis.ticktext == ("&lt;b&gt;", "5")
    assert figure.data[0].z == ([0.75, 0.25, 0], [0, 0, 1])
    assert figure.data[0].text == ([3, 1, 0], [0, 0, 20])

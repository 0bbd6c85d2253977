import shutil

from playwright.sync_api import expect

from absa_core import folders
from benchmarks.served import settle


def test_the_owner_renames_a_model_and_deletes_a_damaged_one(visit, server_home):
    models = server_home / "models"
    shutil.copytree(folders.checkpoints() / "bilstm", models / "spare")
    page = visit()
    page.get_by_role("link", name="Models").click()
    page.get_by_role("combobox", name="Model (one of").click()
    page.get_by_role("option", name="spare:").click()
    settle(page)
    page.get_by_role("button", name="Use this model").click()
    expect(page.get_by_text("“spare” labels whole texts")).to_be_visible()

    page.get_by_role("button", name="Rename").click()
    box = page.get_by_role("textbox", name="New name")
    box.fill("../out")
    box.press("Enter")
    expect(page.get_by_text("cannot be a model's name")).to_be_visible()
    box.fill("renamed")
    box.press("Enter")
    expect(page.get_by_text("“renamed” labels whole texts")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)

    (models / "renamed" / "config.json").write_text('{"format": 99}')
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("is in format 99")).to_be_visible()
    expect(page.get_by_text("This cannot be undone")).to_be_visible()
    assert (models / "renamed").exists()
    page.get_by_role("button", name="Delete it").click()
    expect(page.get_by_text("“bilstm” labels whole texts")).to_be_visible()
    assert not (models / "renamed").exists()

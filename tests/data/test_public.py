import hashlib
import io
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from absa_core.data.downloads import NotDownloadedError, PublicFile, public_files
from absa_core.data.labelled import check_trainable, read_labelled, write_tsv
from absa_core.data.public import PUBLIC, download, load_dataset, path_of
from absa_core.errors import DataError

BODY = b"some public data\n" * 100


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(404 if self.path == "/gone" else 200)
        self.send_header("Content-Length", str(len(BODY)))
        self.end_headers()
        self.wfile.write({"/cut": BODY[:50], "/wrong": BODY.upper()}.get(self.path, BODY))

    def log_message(self, *_):
        pass


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("ABSA_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture
def serve(monkeypatch):
    """Lists `set/file.txt` at a path of a loopback server."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    server = HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

    def listed(path):
        url = f"http://127.0.0.1:{server.server_port}{path}"
        file = PublicFile("set/file.txt", len(BODY), hashlib.sha256(BODY).hexdigest(), url)
        monkeypatch.setitem(public_files(), file.path, file)
        return server

    yield listed
    server.shutdown()
    server.server_close()


def test_a_download_lands_in_the_data_folder_and_replaces_a_damaged_file(folder, serve):
    serve("/good")
    assert download(["set/file.txt"]) == [folder / "set" / "file.txt"]
    path_of("set/file.txt").write_bytes(b"damaged")
    download(["set/file.txt"])
    assert path_of("set/file.txt").read_bytes() == BODY


@pytest.mark.parametrize(
    ("path", "cause"), [("/cut", "broke off"), ("/wrong", "SHA-256"), ("/gone", "answered 404")]
)
def test_a_failed_download_leaves_no_file(folder, serve, path, cause):
    serve(path)
    with pytest.raises(DataError, match=cause):
        download(["set/file.txt"])
    assert [each for each in folder.rglob("*") if each.is_file()] == []


def test_offline_the_message_says_which_file_to_put_where(folder, serve):
    server = serve("/good")
    server.shutdown()
    server.server_close()
    with pytest.raises(DataError, match="cannot be reached") as error:
        download(["set/file.txt"])
    assert public_files()["set/file.txt"].url in str(error.value)
    assert str(folder / "set" / "file.txt") in str(error.value)


def test_loading_never_downloads(folder):
    assert not PUBLIC["trec"].is_downloaded
    with pytest.raises(NotDownloadedError, match=r"qc\.zip"):
        load_dataset("trec")


def test_a_file_put_there_by_hand_is_checked(folder):
    (folder / "trec").mkdir(parents=True)
    (folder / "trec" / "qc.zip").write_text("<html>Sign in</html>")
    with pytest.raises(DataError, match="does not match its SHA-256"):
        load_dataset("trec")


def test_an_unknown_name_lists_the_data_sets():
    with pytest.raises(
        DataError, match="starter-texts, rest14, rest14-categories, lap14, mams, trec"
    ):
        load_dataset("rest15")


def test_the_starter_data_is_ready_to_train_on():
    dataset = load_dataset("starter")
    check_trainable(dataset)
    assert dataset.has_aspects
    assert dataset.left_out == ()


@pytest.mark.parametrize(
    ("name", "sizes", "classes"),
    [
        ("rest14", (3602, 0, 1120), 3),
        ("rest14-categories", (3711, 0, 1025), 4),
        ("lap14", (2313, 0, 638), 3),
        ("mams", (11186, 1332, 1336), 3),
        ("trec", (5452, 0, 500), 6),
    ],
)
def test_public_sets_have_their_known_sizes(public_data, name, sizes, classes):
    dataset = load_dataset(name)
    assert (len(dataset.examples), len(dataset.validation), len(dataset.test)) == sizes
    assert len(dataset.labels) == classes


def test_conflict_is_kept_on_request(public_data):
    assert len(load_dataset("rest14", keep_conflict=True).test) == 1134


@pytest.mark.parametrize(
    "name", ["semeval2014/Restaurants_Train_v2.xml", "semeval2016/EN_REST_SB1_TEST.xml.gold"]
)
def test_real_xml_survives_conversion(public_data, name):
    examples = load_dataset(path_of(name)).examples
    stream = io.StringIO(newline="")
    write_tsv(examples, stream)
    assert read_labelled(stream.getvalue().encode(), "data.tsv").dataset.examples == examples

"""Data flows one way: text, tensors, results, charts, page."""

import ast
from pathlib import Path

import pytest

import absa_core

PACKAGE = Path(absa_core.__file__).parent
LAYERS = [
    *("errors", "folders", "intervals", "text", "models", "results", "judging", "analyzer"),
    *("explanations", "data", "training", "reviews", "charts", "ui", "cli", "__main__"),
]
# A notebook asks the result itself for its HTML.
ALLOWED = {("results.py", "absa_core.charts.sentence")}
MODULES = sorted(set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"})


def imports(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            is_package = node.module == "absa_core"
            yield from [f"absa_core.{a.name}" for a in node.names] if is_package else [node.module]


def layer_of(path):
    return path.relative_to(PACKAGE).parts[0].removesuffix(".py")


def test_a_module_imports_only_from_earlier_layers():
    backwards = {
        (path.relative_to(PACKAGE).as_posix(), name)
        for path in MODULES
        for name in imports(path)
        if name.startswith("absa_core.")
        and name.split(".")[1] in LAYERS[LAYERS.index(layer_of(path)) + 1 :]
    }
    assert backwards == ALLOWED


@pytest.mark.parametrize(
    ("library", "layers"),
    [
        ("streamlit", {"ui", "cli"}),
        ("torch", {"models", "analyzer", "training"}),
        ("recipes", set()),
        ("transformers", set()),
    ],
)
def test_libraries_stay_in_their_layers(library, layers):
    users = {
        layer_of(path)
        for path in MODULES
        for name in imports(path)
        if name.split(".")[0] == library
    }
    assert users == layers

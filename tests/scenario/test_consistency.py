import pytest

from mcp_assay.scenario.consistency import contradictions


@pytest.mark.parametrize(
    ("texts", "structure", "contradicts"),
    [
        (['{"a": {"b": 1}}'], {"a": {"b": 2}}, True),
        (['{"a": "5"}'], {"a": 5}, True),
        (['{"a": true}'], {"a": 1}, True),
        (['{"a": NaN}'], {"a": None}, True),
        (["Two found.", '{"a": [1]}'], {"a": [1, 2]}, True),
        (["5"], {"result": 6}, True),
        (['{"result": 5}'], {"result": "five"}, True),
        (['{"a": 1}', '{"a": 3}'], {"result": [{"a": 1}, {"a": 2}]}, True),
        (['{"a": 1.0}'], {"a": 1}, False),
        (["It is 2."], {"a": 1}, False),
        (["7"], {"a": 1}, False),
        (['{"a": 1, "more": 2}'], {"a": 1, "other": 3}, False),
        (['{"content": "a"}'], {"content": '{"content": "a"}'}, False),
        (['{"result": 1}'], {"result": [{"result": 1}]}, False),
        (['{"result": 1}'], {"result": {"result": 1}}, False),
        (['{"a": 1}', '{"a": 2}'], {"result": [{"a": 1}, {"a": 2}]}, False),
        (["1", "2"], {"result": [[1], [2]]}, False),
        (["1", "2", "3"], {"result": [[1, 2], [3]]}, False),
    ],
)
def test_text_against_structure(texts, structure, contradicts):
    content = [{"type": "text", "text": text} for text in texts]
    found = list(contradictions({"content": content, "structuredContent": structure}))
    assert bool(found) is contradicts

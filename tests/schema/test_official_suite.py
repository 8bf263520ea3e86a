"""Holds validation against the JSON Schema Test Suite."""

import json
import os
from pathlib import Path

import pytest

from mcp_assay.schema.validate import compile_schema
from mcp_assay.schema.values import SchemaError

FOLDER = os.environ.get("JSON_SCHEMA_TESTS")
DIALECTS = {
    "draft2020-12": "https://json-schema.org/draft/2020-12/schema",
    "draft7": "http://json-schema.org/draft-07/schema#",
}


@pytest.mark.skipif(not FOLDER, reason="JSON_SCHEMA_TESTS names no copy of the test suite")
@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_verdict_is_the_suites_or_needs_a_remote_schema(dialect):
    agreed, wrong = 0, []
    for path in sorted(Path(FOLDER, dialect).glob("*.json")):
        for group in json.loads(path.read_bytes()):
            schema = group["schema"]
            if isinstance(schema, dict):
                schema = {"$schema": DIALECTS[dialect], **schema}
            for case in group["tests"]:
                try:
                    valid = compile_schema(schema).first_error(case["data"]) is None
                except SchemaError as problem:
                    assert "localhost:1234" in json.dumps(schema), group["description"]
                    assert "never fetched" in str(problem) or "unknown dialect" in str(problem)
                    continue
                if valid == case["valid"]:
                    agreed += 1
                else:
                    wrong.append((path.name, group["description"], case["description"]))
    assert wrong == []
    assert agreed > 800

"""Checks the JSON on standard input against one definition of a schema: validate.py SCHEMA NAME.

The published schema leaves room for new keys. Here one that it does not describe is an error.
"""

import json
import sys
from pathlib import Path

from jsonschema import Draft202012Validator


def close(schema: object) -> None:
    if isinstance(schema, dict):
        if schema.get("type") == "object":
            schema["additionalProperties"] = False
        for part in schema.values():
            close(part)


def main() -> None:
    schema = json.loads(Path(sys.argv[1]).read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)
    report = json.loads(sys.stdin.buffer.read())
    Draft202012Validator(schema).validate(report)
    close(schema)
    chosen = {"$ref": f"#/$defs/{sys.argv[2]}", "$defs": schema["$defs"]}
    for error in Draft202012Validator(chosen).iter_errors(report):
        print(f"{error.json_path}: {error.message}")


if __name__ == "__main__":
    main()

"""From version 1 to 2: `RuleModel` and `Formula`."""

from lcs.records import Record


def table(record: Record) -> Record:
    """Write out what was left to defaults. A model need not have a schema."""
    if schema := record.get("schema"):
        usual: Record = dict.fromkeys(("decimal", "unit", "gaps")) | {"keep_case": False}
        usual |= {name: [] for name in ("missing", "spellings", "span", "captions")}
        schema["columns"] = [usual | column for column in schema["columns"]]
    return {"ignored": [], "schema": None} | record


def shares(record: Record) -> Record:
    """Note that each rule lists the share of every class."""
    return record | {"rules": [{"of": None, "least": 0.0} | rule for rule in record["rules"]]}

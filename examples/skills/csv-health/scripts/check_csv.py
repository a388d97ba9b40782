#!/usr/bin/env python3
"""Print the faults of a CSV file as JSON. Exits with 2 if the file cannot be checked."""

import argparse
import csv
import json
import re
import sys
from collections import defaultdict

DELIMITERS = ",;\t|"
MISSING = {"", "n/a", "null", "nan"}
NUMBER = re.compile(r"[+-]?(\d+([.,]\d+)?|\.\d+)([eE][+-]?\d+)?")
# A column is taken to be numeric when this share of its values are numbers.
NUMERIC_SHARE = 0.8
LINES_SHOWN = 10


def read_rows(path, encoding, delimiter):
    """Return each row that is not blank, with the line on which it starts."""
    with open(path, encoding=encoding, newline="") as file:
        first_line = file.readline()
        file.seek(0)
        reader = csv.reader(file, delimiter=delimiter or max(DELIMITERS, key=first_line.count), strict=True)
        rows = []
        line = 1
        for cells in reader:
            if cells:
                rows.append((line, [cell.strip() for cell in cells]))
            line = reader.line_num + 1
    return rows


def repeats(values):
    """Return the lines of the values that an earlier line already has."""
    seen = set()
    lines = []
    for line, value in values:
        if value in seen:
            lines.append(line)
        seen.add(value)
    return lines


def find_faults(header, rows, key):
    """Return the lines of each fault, by its kind and column."""
    faults = defaultdict(list)
    if not rows:
        faults["no-rows", None] = [1]
    faults["ragged-row", None] = [line for line, cells in rows if len(cells) != len(header)]
    whole = [(line, cells) for line, cells in rows if len(cells) == len(header)]
    faults["duplicate-row", None] = repeats((line, tuple(cells)) for line, cells in whole)

    for index, name in enumerate(header):
        if name in header[:index]:
            faults["duplicate-column", name] = [1]
        values = [(line, cells[index]) for line, cells in whole]
        present = [(line, value) for line, value in values if value.lower() not in MISSING]
        missing = [line for line, value in values if value.lower() in MISSING]
        faults["missing-key" if name == key else "missing-value", name] += missing
        if name == key:
            faults["duplicate-key", name] += repeats(present)
        words = [line for line, value in present if not NUMBER.fullmatch(value)]
        if len(present) - len(words) >= NUMERIC_SHARE * len(present):
            faults["not-a-number", name] += words
    return {fault: lines for fault, lines in faults.items() if lines}


def check(path, key, encoding, delimiter):
    """Return the report for one file."""
    rows = read_rows(path, encoding, delimiter)
    if not rows:
        raise ValueError("the file is empty")
    header = rows[0][1]
    if key is not None and key not in header:
        raise ValueError(f"there is no column {key!r}; the columns are {', '.join(header)}")
    faults = [
        {"kind": kind, "column": column, "count": len(lines), "lines": lines[:LINES_SHOWN]}
        for (kind, column), lines in find_faults(header, rows[1:], key).items()
    ]
    return {"rows": len(rows) - 1, "columns": header, "faults": faults}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", help="the CSV file")
    parser.add_argument("--key", help="a column whose values must be present and unique")
    parser.add_argument("--delimiter", help="one character; by default the commonest of , ; tab | in the header")
    parser.add_argument("--encoding", default="utf-8-sig", help="the file's encoding (default: UTF-8)")
    args = parser.parse_args()
    if args.delimiter is not None and len(args.delimiter) != 1:
        parser.error("--delimiter must be one character")
    try:
        report = check(args.path, args.key, args.encoding, args.delimiter)
    except (OSError, ValueError, LookupError, csv.Error) as error:
        print(f"Cannot check {args.path}: {error}", file=sys.stderr)
        return 2
    print(json.dumps(report, indent=2, ensure_ascii=False))
    return 0


if __name__ == "__main__":
    sys.exit(main())

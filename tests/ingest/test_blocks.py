"""A long CSV is read in blocks by polars, with the result that Python's parser gives."""

import io
import random

import polars as pl
import pytest

from ingest import limits
from ingest.containers import delimited
from ingest.containers.blocks import block_of
from ingest.containers.remarks import Remarks
from ingest.errors import InputError

CELLS = ["7", "", "médecin", '"a, b; c"', '"say ""no"""', '""', "x ", "NA", "2026-01-22 13:01"]
ODD_LINES = [
    "",
    "Total,,9",
    "Mean,3,4",
    "# a comment,a,b",
    "* A footnote",
    "work_id,role,minutes",
    "\ufeffwork_id,role,minutes",
    "w1,,",
    "w1,short",
    "w1,one,too,many",
    "w1, spaced,1",
    'w1,"two\nlines",1',
    'w1,"closed" early,1',
    'w1,5" tall,1',
    "w1,old\rw2,mac,1",
]


def untidy_table(chance):
    def line(number):
        if chance.random() < 0.04:
            return chance.choice(ODD_LINES)
        return ",".join([f"w{number}", chance.choice(CELLS[::2]), chance.choice(CELLS)])

    lines = ["work_id,role,minutes", *map(line, range(150))]
    ending = chance.choice(["\n", "\r\n"])
    tail = chance.choice(
        ["", ending, f"{ending}w9,cut", f'{ending}w9,"open{ending}w10,a,1{ending}']
    )
    return (ending.join(lines) + tail).replace(",", chance.choice(",;\t|"))


def read(text):
    remarks, known = Remarks(), {"workid", "role", "minutes"}
    table = delimited.delimited_table(lambda: io.StringIO(text, newline=""), text, known, remarks)
    try:
        return pl.concat(table.frames()).rows(), list(table.records()), remarks
    except InputError as error:
        return str(error)


def test_blocks_change_no_cell_line_or_remark(monkeypatch):
    chance, blocks = random.Random(1), []
    tables = [untidy_table(chance) for _ in range(40)]
    line_by_line = [read(text) for text in tables]

    def counted(*arguments):
        blocks.append(block_of(*arguments))
        return blocks[-1]

    monkeypatch.setattr(delimited, "block_of", counted)
    monkeypatch.setattr(limits, "LINES_BEFORE_BLOCKS", 0)
    monkeypatch.setattr(limits, "TABLE_BLOCK_BYTES", 200)
    assert [read(text) for text in tables] == line_by_line
    assert 0.3 < sum(map(bool, blocks)) / len(blocks) < 0.9


@pytest.mark.parametrize("text", ["a,b\nc\n", "a,b,c\n", 'a,"b\nc"\n', "a,b", "a, b\n", "a,b\n\n"])
def test_irregular_lines_are_no_block(text):
    assert block_of(text, 1, 2, ",") is None


def test_a_block_knows_each_rows_line():
    block = block_of('a,"b, ""c"""\r\nd,\r\n', 7, 2, ",")
    assert list(block.rows()) == [(7, ("a", 'b, "c"')), (8, ("d", ""))]

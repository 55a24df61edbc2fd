"""SQL for a key's rows through the loads, by the rules of the macro `row_versions`."""

from collections.abc import Iterable

from ingest.kinds import Kind, raw_tables

# The loader sets this variable from the setting.
_ZONE = "getvariable('time_zone')"
_MATCHES = {
    "lower": "lower({})",
    "category": r"regexp_replace(lower(trim({})), '[\s_-]+', '_', 'g')",
    "icd_code": "regexp_replace(upper({}), '[^A-Z0-9]', '', 'g')",
    "annotator": "coalesce(lower({}), 'unnamed ' || coalesce(annotator_kind, 'human'))",
}
BOOKKEEPING = ("load_id", "line", "is_deleted", "lacks")


def matched(kind: Kind, column: str) -> str:
    """A column in the form in which two rows are the same."""
    name = f'"{column}"'
    if kind.is_setting:
        return f"lower(json_extract_string(cells, '{column}'))"
    if raw_tables()[kind.table][column] == "timestamp":
        in_zone = f"timezone('UTC', timezone(cast({_ZONE} as string), {name}))"
        return f"coalesce({name} - to_minutes({column}_offset), {in_zone}, {name})"
    rule = kind.columns.get(column)
    return _MATCHES[rule.match].format(name) if rule and rule.match else name


def key_of(kind: Kind, columns: Iterable[str] = ()) -> str:
    """A row's key as one text, which unlike its parts is never null."""
    parts = [matched(kind, c) for c in columns or kind.key if not c.endswith("_offset")]
    return f"cast(json_array({', '.join(parts)}) as string)"


def stored(kind: Kind, where: str = "true") -> str:
    """A kind's rows, each with its `row_key`, `place` in the table and `load_order`."""
    return f"""
        select landed.*, {key_of(kind)} as row_key, landed.rowid as place, load_order
        from raw.{kind.table} as landed
        inner join (select load_id, load_order from raw.loads) using (load_id)
        where {is_of(kind)} and ({where})"""


def versions(kind: Kind, rows: str) -> str:
    """Rows as `stored` gives them, with `recency` and the columns that their files lacked."""
    columns = raw_tables()[kind.table]
    order = "load_order desc, line desc nulls last" + ", lacks" * ("lacks" in columns)
    filled = [
        f'(first_value(case when is_deleted or {gives(c)} then ["{c}"] end ignore nulls) '
        f'over (by_key rows between current row and unbounded following))[1] as "{c}"'
        for c in columns
        if "lacks" in columns and c not in (*BOOKKEEPING, *kind.key)
    ]
    return f"""
        select * {f"replace ({', '.join(filled)})" if filled else ""},
            row_number() over by_key as recency
        from ({rows}) window by_key as (partition by row_key order by {order})"""


def standing(kind: Kind, where: str = "true") -> str:
    """The rows that count today. `where` must take all of a key's rows or none."""
    return f"""
        select * from ({versions(kind, stored(kind, where))})
        where recency = 1 and is_deleted is not true and {is_whole(kind)}"""


def gives(column: str) -> str:
    """Whether a row's file had this column."""
    return f"""(lacks is null or instr(lacks, '"{column.removesuffix("_offset")}"') = 0)"""


def is_whole(kind: Kind) -> str:
    """False for a correction that lacks a required column and has no row to take it from."""
    if not kind.may_lack:
        return "true"
    needs = [f'("{column}" is not null or {gives(column)})' for column in kind.required]
    if kind.one_of:
        needs.append(f"coalesce({', '.join(kind.one_of)}) is not null")
    return f"({' and '.join(needs) or 'true'})"


def is_of(kind: Kind) -> str:
    return f"setting = '{kind.name}'" if kind.is_setting else "true"


def quoted(columns: Iterable[str]) -> str:
    return ", ".join(f'"{column}"' for column in columns)

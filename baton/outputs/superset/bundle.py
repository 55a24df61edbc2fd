"""The ZIP file that Superset imports: a connection, datasets, charts and the dashboard."""

import io
import re
import uuid
import zipfile
from pathlib import Path

import jinja2
import yaml

from baton.errors import InputError
from baton.outputs.formats import SYMBOLS, SYNTHETIC
from baton.outputs.superset import layout
from baton.outputs.superset.charts import DATE, Json, chart_config
from baton.warehouse.quoting import identifier, literal

_HERE = Path(__file__).parent
_FILTERED_BY = {"release": "release", "facility": "facility", "dates": DATE}
_TYPES = {DATE: "DATE", "position": "BIGINT", "month": "BIGINT"}
# A chart's cached rows would outlive a publication by a day.
_NO_CACHE = -1


def bundle(url: str, schema: str) -> bytes:
    server = _server(url)
    # Names are unique in a Superset, which may serve several deployments.
    place = f"{server}/{schema}"
    database = {
        "database_name": f"Baton on {server}",
        "sqlalchemy_uri": "postgresql://" + url.partition("://")[2],
        "uuid": _uuid(server),
        "cache_timeout": _NO_CACHE,
        "expose_in_sqllab": False,
        "allow_file_upload": False,
        "extra": {},
    }
    sections = yaml.safe_load((_HERE / "dashboard.yml").read_text("utf-8"))
    datasets = {
        query: _dataset(query, columns, schema, _uuid(server))
        for query, columns in _columns_by_query(sections).items()
    }
    files = {"databases/baton": database} | {f"datasets/{q}": d for q, d in datasets.items()}
    charts = [(chart, section) for section in sections for chart in layout.charts_of(section)]
    for number, (chart, section) in enumerate(charts, 1):
        config = chart_config(chart, has_dates="dates" in section["filters"])
        config = _identified(config | {"dataset_uuid": datasets[chart["query"]]["uuid"]})
        chart |= {"id": number, "uuid": config["uuid"]}
        files[f"charts/{number}"] = config
    files["dashboards/baton"] = {
        "dashboard_title": f"Baton: {place.partition('/')[2].removesuffix('/baton')}",
        "uuid": _uuid(place),
        "published": True,
        "css": (_HERE / "style.css").read_text("utf-8"),
        "position": layout.position(sections),
        "metadata": layout.metadata(
            sections, datasets["releases"]["uuid"], datasets["places"]["uuid"]
        ),
    }
    return _zipped(files | {"metadata": {"type": "Dashboard"}})


def _server(url: str) -> str:
    """Such as `localhost:5432/analytics`. The URL is never repeated, as it may hold a password."""
    if not (
        parts := re.fullmatch(r"postgres(?:ql)?://(?:[^/@]*@)?([^/@]*/[^/@?]+)(\?[^@]*)?", url)
    ):
        raise InputError(
            "Give the URL by which Superset reaches the published marts, such as "
            "postgresql://dashboards@HOST/DATABASE. In a password, write @ and / as %40 and %2F."
        )
    return parts[1]


def _columns_by_query(sections: list[Json]) -> dict[str, list[str]]:
    """Superset silently skips a filter on a column that a dataset does not declare."""
    columns = {"releases": ["release"], "places": ["facility"]}
    for section in sections:
        for chart in layout.charts_of(section):
            columns.setdefault(chart["query"], []).extend(
                [
                    *(_FILTERED_BY[name] for name in section["filters"]),
                    *(["card"] if "card" in chart else []),
                    *(["position", *chart["table"]] if "table" in chart else []),
                    *(chart[axis] for axis in ("x", "split") if axis in chart),
                ]
            )
    return {query: list(dict.fromkeys(names)) for query, names in columns.items()}


def _dataset(query: str, columns: list[str], schema: str, database: str) -> Json:
    first = {"metric_name": "first_position", "expression": "min(position)"}
    return _identified(
        {
            # A Superset that keeps its own data in SQLite allows each name only once.
            "table_name": f"baton_{query}_{_uuid(database + schema)[:8]}",
            "schema": schema,
            "sql": _sql(query, schema),
            "database_uuid": database,
            "columns": [
                {"column_name": name, "type": _TYPES.get(name, "TEXT"), "is_dttm": name == DATE}
                for name in columns
            ],
            "metrics": [first] if query == "releases" else [],
        }
    )


def _sql(query: str, schema: str) -> str:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE), undefined=jinja2.StrictUndefined
    )
    templates.globals.update(
        schema=identifier(schema), symbols=SYMBOLS, synthetic=literal(SYNTHETIC)
    )
    say = templates.get_template("macros.sql").module
    return re.sub(r"\n\s*\n", "\n", templates.get_template(f"queries/{query}.sql").render(say=say))


def _identified(config: Json) -> Json:
    """Superset never updates a chart or a dataset that it knows, so a changed one gets a new id."""
    return config | {"uuid": _uuid(repr(config))}


def _uuid(name: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_URL, f"baton:{name}"))


def _zipped(files: dict[str, Json]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, config in files.items():
            archive.writestr(f"baton/{name}.yaml", yaml.safe_dump(config | {"version": "1.0.0"}))
    return content.getvalue()

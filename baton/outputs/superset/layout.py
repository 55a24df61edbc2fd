"""The dashboard's page: where each chart stands, and which filters reach it."""

from baton.outputs.superset.charts import Json

# What a section's heading says of a filter that does not reach it.
_UNFILTERED = {"release": "all releases", "facility": "all facilities", "dates": "all dates"}
_PAGE = ["ROOT_ID", "GRID_ID"]
_COLOURS = {
    "Rate": "#1f5f8b",
    "Interval, low": "#c3d7e6",
    "Interval, high": "#c3d7e6",
    "Control limit": "#c4322a",
    "base": "#1f5f8b",
}


def position(sections: list[Json]) -> Json:
    """Superset's tree of rows. Each chart must have its `id` and `uuid`."""
    nodes: Json = {
        "ROOT_ID": {"id": "ROOT_ID", "type": "ROOT", "children": ["GRID_ID"]},
        "GRID_ID": {"id": "GRID_ID", "type": "GRID", "children": [], "parents": ["ROOT_ID"]},
    }

    def add(kind: str, parents: list[str], meta: Json) -> list[str]:
        name = f"{kind}-{len(nodes)}"
        nodes[name] = {"id": name, "type": kind, "children": [], "parents": parents, "meta": meta}
        nodes[parents[-1]]["children"].append(name)
        return [*parents, name]

    def add_row() -> list[str]:
        return add("ROW", _PAGE, {"background": "BACKGROUND_TRANSPARENT"})

    for section in sections:
        if "title" in section:
            height = 8 if "note" in section else 5
            add("MARKDOWN", add_row(), {"code": _heading(section), "width": 12, "height": height})
        for charts in section["rows"]:
            row = add_row()
            for chart in charts:
                size = {name: chart[name] for name in ("uuid", "width", "height")}
                add("CHART", row, {"chartId": chart["id"], "sliceName": chart["title"], **size})
    return {"DASHBOARD_VERSION_KEY": "v2", **nodes}


def metadata(sections: list[Json], releases: str, facilities: str) -> Json:
    """`releases` and `facilities` are the datasets that hold those filters' choices."""
    # Exactly one release is always chosen, so that no chart adds up two.
    one = {"multiSelect": False, "enableEmptyFilter": True, "defaultToFirstItem": True}
    return {
        "native_filter_configuration": [
            _filter(sections, "release", releases, one | {"sortAscending": True})
            | {"sortMetric": "first_position", "requiredFirst": True},
            _filter(sections, "facility", facilities, {"multiSelect": True}),
            _filter(sections, "dates", None, {}),
        ],
        "filter_bar_orientation": "HORIZONTAL",
        "cross_filters_enabled": False,
        "label_colors": _COLOURS,
        "refresh_frequency": 300,
    }


def charts_of(section: Json) -> list[Json]:
    return [chart for row in section["rows"] for chart in row]


def _heading(section: Json) -> str:
    whole = ", ".join(text for name, text in _UNFILTERED.items() if name not in section["filters"])
    return f"### {section['title']}{f' *· {whole}*' if whole else ''}\n{section.get('note', '')}"


def _filter(sections: list[Json], name: str, choices: str | None, controls: Json) -> Json:
    beyond = [section for section in sections if name not in section["filters"]]
    return {
        "id": f"NATIVE_FILTER-{name}",
        "name": name.capitalize(),
        "type": "NATIVE_FILTER",
        "filterType": "filter_select" if choices else "filter_time",
        "targets": [{"datasetUuid": choices, "column": {"name": name}} if choices else {}],
        "controlValues": controls,
        "defaultDataMask": {"extraFormData": {}, "filterState": {}, "ownState": {}},
        "cascadeParentIds": [],
        "scope": {
            "rootPath": ["ROOT_ID"],
            "excluded": [chart["id"] for section in beyond for chart in charts_of(section)],
        },
    }

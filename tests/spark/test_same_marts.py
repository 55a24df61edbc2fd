"""One warehouse, built by dbt on a Spark cluster of two executors and then on DuckDB."""

import shutil
from importlib.util import find_spec
from pathlib import Path

import pytest

from baton.outputs.rows import fetch
from baton.warehouse.marts import list_marts
from ingest.database import connect
from tests.spark.everything import load_everything
from tests.support import require
from tests.support.rows import in_order, is_same

pytestmark = [pytest.mark.slow, pytest.mark.spark]

OF_THE_BUILD = {"build_id", "built_at", "engine_version"}

# With so few rows, compiling and planning would cost more than they save.
JAVA = "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m -XX:+UseSerialGC"
FOR_SMALL_DATA = f"""
spark.ui.enabled false
spark.driver.memory 3g
spark.sql.shuffle.partitions 2
spark.sql.adaptive.enabled false
spark.sql.codegen.wholeStage false
spark.sql.codegen.factoryMode NO_CODEGEN
spark.sql.constraintPropagation.enabled false
spark.sql.maxPlanStringLength 100
spark.sql.ui.explainMode simple
spark.locality.wait 0
spark.buffer.pageSize 1m
spark.driver.extraJavaOptions {JAVA} -Xms3g
spark.executor.extraJavaOptions {JAVA} -Xms1g
"""
# Each scan and each write sends Hadoop's thousand defaults along, and none is needed here.
HADOOP_DEFAULTS = ("core", "mapred", "yarn")


def cluster_environment(folder):
    """Workers write into SPARK_HOME, so they get one of their own."""
    installed = Path(find_spec("pyspark").origin).parent
    for part in ("bin", "jars"):
        (folder / part).symlink_to(installed / part)
    (folder / "spark-defaults.conf").write_text(FOR_SMALL_DATA)
    for part in HADOOP_DEFAULTS:
        (folder / f"{part}-default.xml").write_text("<configuration/>")
    (folder / "shared").mkdir()
    return {
        "BATON_ENGINE": "spark",
        "BATON_SPARK_URL": "local-cluster[2,1,1024]",
        "BATON_SPARK_FOLDER": str(folder / "shared"),
        "SPARK_HOME": str(folder),
        "SPARK_CONF_DIR": str(folder),
        "SPARK_SCALA_VERSION": "2.13",
    }


def build_and_read(warehouse):
    built = warehouse.run("build")
    assert built.exit_code == 0, built.output
    explained = warehouse.run("explain", "note-0")
    assert explained.exit_code == 0, explained.output
    with connect(warehouse.home.snapshot, read_only=True) as snapshot:
        marts = {mart.name: mart for mart in list_marts(snapshot)}
        rows = {name: fetch(snapshot, f"from marts.{name}") for name in marts}
    return {"marts": marts, "rows": rows, "explained": explained.output}


@pytest.fixture(scope="module")
def spark_home(tmp_path_factory):
    return tmp_path_factory.mktemp("spark")


@pytest.fixture(scope="module")
def builds(new_warehouse, spark_home):
    require(find_spec("pyspark") and shutil.which("java"), "the spark extra and Java")
    warehouse = load_everything(new_warehouse())
    with pytest.MonkeyPatch.context() as patch:
        for name, value in cluster_environment(spark_home).items():
            patch.setenv(name, value)
        on_spark = build_and_read(warehouse)
    return on_spark, build_and_read(warehouse)


def comparable(rows):
    return in_order({k: v for k, v in row.items() if k not in OF_THE_BUILD} for row in rows)


def test_every_mart_has_the_same_rows(builds):
    on_spark, on_duckdb = (build["rows"] for build in builds)
    assert [name for name, rows in on_duckdb.items() if not rows] == []
    assert {n: len(r) for n, r in on_spark.items()} == {n: len(r) for n, r in on_duckdb.items()}
    differences = {
        f"{name}.{column}": (spark_row[column], value)
        for name, rows in on_duckdb.items()
        for spark_row, row in zip(comparable(on_spark[name]), comparable(rows), strict=True)
        for column, value in row.items()
        if not is_same(spark_row[column], value)
    }
    assert differences == {}


def test_the_snapshot_has_the_same_types_and_descriptions(builds):
    on_spark, on_duckdb = builds
    assert on_spark["marts"] == on_duckdb["marts"]
    assert all(mart.description for mart in on_spark["marts"].values())


def test_explain_reads_the_tables_that_spark_built(builds):
    on_spark, on_duckdb = builds
    assert "apixaban" in on_spark["explained"]
    assert on_spark["explained"] == on_duckdb["explained"]


def test_two_executors_did_the_work(builds, spark_home):
    engines = [build["rows"]["kpi_build"][0]["engine_version"].split()[0] for build in builds]
    assert engines == ["spark", "duckdb"]
    logs = spark_home.glob("work/*/*/stderr")
    assert sum("Finished task" in log.read_text() for log in logs) == 2


def test_going_back_to_duckdb_deletes_the_copy_for_spark(builds, spark_home):
    assert list((spark_home / "shared").iterdir()) == []

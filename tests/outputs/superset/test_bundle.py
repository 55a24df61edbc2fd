import zipfile

import pytest
import yaml

from tests.support.warehouse import run_baton


def test_the_file_is_private_and_only_its_connection_holds_the_password(tmp_path):
    out = tmp_path / "it's.zip"
    result = run_baton(
        "dashboard", "postgres://me:s3cret@db:6432/kpis?sslmode=require", "--out", out
    )
    assert (result.exit_code, "s3cret" in result.output) == (0, False)
    assert out.stat().st_mode & 0o077 == 0
    with zipfile.ZipFile(out) as archive:
        (secret,) = (name for name in archive.namelist() if b"s3cret" in archive.read(name))
        database = yaml.safe_load(archive.read(secret))
    assert database["sqlalchemy_uri"] == "postgresql://me:s3cret@db:6432/kpis?sslmode=require"
    assert database["database_name"] == "Baton on db:6432/kpis"


@pytest.mark.parametrize(
    "url",
    [
        "marts/",
        "mysql://me:s3cret@db/kpis",
        "postgresql://me:s3cret@db",
        "postgresql://me:x@s3cret@db/kpis",
        "postgresql://me:s3cret/x@db/kpis",
        "postgresql://me:s3cret/x?y@db/kpis",
    ],
)
def test_a_url_that_superset_would_misread_is_refused_without_repeating_it(url, tmp_path):
    result = run_baton("dashboard", url, "--out", tmp_path / "d.zip")
    assert (result.exit_code, "s3cret" in result.output) == (2, False)
    assert list(tmp_path.iterdir()) == []

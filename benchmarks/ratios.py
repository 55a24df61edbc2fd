"""Each benchmark: Baton and its baseline, run side by side."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from benchmarks import empty_project, formats, synthetic
from benchmarks.timing import Run, baton, best_of, python

PHOENIX = ("arize-phoenix==20.26.1", "opentelemetry-sdk<1.45")
PHOENIX_SPANS = 10_000
TINY_SPANS = 200

_VALIDATE = """
import duckdb, sys
duckdb.read_csv(
    sys.argv[1], columns={"line": "text"}, sep="\\x01", quotechar="", escapechar="",
    header=False, auto_detect=False,
).aggregate("bool_and(json_valid(line))").fetchall()
"""
_PARSE_HL7 = """
import hl7, sys
for message in open(sys.argv[1], newline="").read().split("MSH|")[1:]:
    hl7.parse("MSH|" + message)
"""


@dataclass(frozen=True)
class Ratio:
    what: str
    ours: float
    baseline: float
    unit: str
    limit: float
    is_higher_better: bool = False

    def __str__(self) -> str:
        ratio = self.ours / self.baseline
        is_met = ratio >= self.limit if self.is_higher_better else ratio <= self.limit
        return (
            f"{self.what}: {self.ours:,.2f} against {self.baseline:,.2f} {self.unit} = {ratio:.2f} "
            f"(at {'least' if self.is_higher_better else 'most'} {self.limit:.3g}: "
            f"{'met' if is_met else 'MISSED'})"
        )


@dataclass(frozen=True)
class FileToMarts:
    home: Path
    ingest: Run
    build: Run

    @property
    def seconds(self) -> float:
        return self.ingest.seconds + self.build.seconds


@dataclass
class Bench:
    """Runs that several ratios need are made once. Files already in `folder` are used again."""

    folder: Path
    spans: int
    repeats: int

    def ingest(self) -> Iterator[Ratio]:
        file = self._files(self.spans) / "spans.jsonl"
        ours, floor = best_of(
            self.repeats,
            lambda: baton("ingest", self._new_home("ingest"), file),
            lambda: python("-c", _VALIDATE, file),
        )
        yield Ratio("Ingest, against validating", ours.seconds, floor.seconds, "s", 10)

    def formats(self) -> Iterator[Ratio]:
        otlp = self._files(self.spans) / "spans.jsonl"
        files = {"omop": formats.write_omop(self.folder / "visits.csv", 8 * self.spans)}
        for cloud in formats.CLOUDS:
            with otlp.open() as lines:
                files[cloud] = formats.write_traces(
                    self.folder / cloud, cloud, map(json.loads, lines)
                )
        hl7 = formats.write_hl7(self.folder / "adt.hl7", self.spans // 4)

        def ingest(file: Path) -> Run:
            return baton("ingest", self._new_home("ingest"), file)

        def speed(file: Path, run: Run) -> float:
            return file.stat().st_size / 1e6 / run.seconds

        for name, file in files.items():
            ours, base = best_of(self.repeats, partial(ingest, file), partial(ingest, otlp))
            yield Ratio(
                f"{name}, against OTLP", speed(file, ours), speed(otlp, base), "MB/s", 0.5, True
            )
        ours, base = best_of(
            self.repeats, partial(ingest, hl7), partial(python, "-c", _PARSE_HL7, hl7)
        )
        yield Ratio(
            "hl7, against its parser", speed(hl7, ours), speed(hl7, base), "MB/s", 0.5, True
        )

    def phoenix(self) -> Iterator[Ratio]:
        ours = self.spans / self._small.seconds
        environment = ["uv", "run", "--quiet", "--no-project", "--isolated"]
        environment += [f"--python={sys.executable}", *(f"--with={p}" for p in PHOENIX)]
        script = Path(__file__).with_name("phoenix_server.py")
        command = [*environment, str(script), str(self._files(PHOENIX_SPANS) / "spans.jsonl")]
        theirs = PHOENIX_SPANS / float(subprocess.check_output(command))
        yield Ratio("File to marts, against Phoenix", ours, theirs, "spans/s", 200, True)

    def scale(self) -> Iterator[Ratio]:
        small, large = self._small, self._large
        yield Ratio("File to marts, ten times the spans", large.seconds, small.seconds, "s", 9)
        yield Ratio(
            "Ingest's memory, ten times the spans", large.ingest.peak_bytes / 1e9, 1, "GB", 1
        )

    def incremental(self) -> Iterator[Ratio]:
        large = self._large
        baton("ingest", large.home, self._files(self.spans // 10, first_span=10 * self.spans))
        seconds = baton("build", large.home).seconds
        yield Ratio("1% more, against a full build", seconds, large.build.seconds, "s", 1 / 3)

    def fixed(self) -> Iterator[Ratio]:
        home, project = self._tiny.home, self.folder / "empty"
        empty_project.write(project, home / "dbt" / "target" / "run_results.json")
        dbt = [
            "-m",
            "dbt.cli.main",
            "build",
            f"--project-dir={project}",
            f"--profiles-dir={project}",
        ]
        # Both projects have then been parsed once.
        python(*dbt)
        ours, empty, imported = best_of(
            min(self.repeats, 2),
            lambda: baton("build", home),
            lambda: python(*dbt),
            lambda: python("-c", "import great_expectations"),
        )
        baseline = empty.seconds + imported.seconds
        yield Ratio("A tiny build, against empty dbt and GX", ours.seconds, baseline, "s", 1.5)

    def startup(self) -> Iterator[Ratio]:
        home = self._tiny.home
        commands: dict[str, Callable[[], Run]] = {
            "--help": partial(python, "-m", "baton", "--help"),
            "show": partial(baton, "show", home),
            "query": partial(baton, "query", home, "select * from kpi_baton_loss"),
        }
        floor, *runs = best_of(
            self.repeats, partial(python, "-c", "import duckdb"), *commands.values()
        )
        for name, run in zip(commands, runs, strict=True):
            what = f"baton {name}, against importing DuckDB"
            yield Ratio(what, 1000 * run.seconds, 1000 * floor.seconds, "ms", 2.5)

    @cached_property
    def _tiny(self) -> FileToMarts:
        return self._file_to_marts(TINY_SPANS)

    @cached_property
    def _small(self) -> FileToMarts:
        return self._file_to_marts(self.spans)

    @cached_property
    def _large(self) -> FileToMarts:
        return self._file_to_marts(10 * self.spans)

    def _file_to_marts(self, spans: int) -> FileToMarts:
        files, home = self._files(spans), self._new_home(str(spans))
        ingest, build = baton("ingest", home, files), baton("build", home)
        for step, run in (("ingest", ingest), ("build", build)):
            megabytes = run.peak_bytes / 1e6
            print(
                f"{spans:,} spans: {step} {run.seconds:.1f} s, {megabytes:,.0f} MB", file=sys.stderr
            )
        return FileToMarts(home, ingest, build)

    def _files(self, spans: int, first_span: int = 0) -> Path:
        files = self.folder / f"files-{first_span}-{spans}"
        if not files.exists():
            synthetic.write(self.folder / "unfinished", spans, first_span)
            (self.folder / "unfinished").rename(files)
        return files

    def _new_home(self, name: str) -> Path:
        home = self.folder / f"home-{name}"
        shutil.rmtree(home, ignore_errors=True)
        return home

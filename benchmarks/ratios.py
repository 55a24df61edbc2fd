"""Each benchmark: Baton and its baseline, run side by side."""

import json
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import count, islice
from pathlib import Path

from benchmarks import formats, synthetic
from benchmarks.timing import Run, baton, best_of, python

PHOENIX = ("arize-phoenix==20.26.1", "opentelemetry-sdk<1.45")
PHOENIX_SPANS = 10_000
FILE_SPANS = 2_000
PROSE_WORDS = 400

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

    def small_files(self) -> Iterator[Ratio]:
        whole, folder = self._files(self.spans) / "spans.jsonl", self._new_home("files")
        folder.mkdir()
        with whole.open() as lines:
            for number in count():
                if not (part := list(islice(lines, FILE_SPANS // synthetic.SPANS_PER_EPISODE))):
                    break
                (folder / f"{number:06}.jsonl").write_text("".join(part))
        ours, base = best_of(
            self.repeats,
            lambda: baton("ingest", self._new_home("ingest"), folder),
            lambda: baton("ingest", self._new_home("ingest"), whole),
        )
        what = f"Ingest of files of {FILE_SPANS:,} spans, against one file"
        yield Ratio(what, ours.seconds, base.seconds, "s", 3)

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
        yield Ratio("File to marts, against Phoenix", ours, theirs, "spans/s", 150, True)

    def scale(self) -> Iterator[Ratio]:
        small, large = self._small, self._large
        yield Ratio("File to marts, ten times the spans", large.seconds, small.seconds, "s", 10.5)
        yield Ratio(
            "Ingest's memory, ten times the spans", large.ingest.peak_bytes / 1e9, 1, "GB", 1
        )

    def incremental(self) -> Iterator[Ratio]:
        large = self._large
        baton("ingest", large.home, self._files(self.spans // 10, first_span=10 * self.spans))
        seconds = baton("build", large.home).seconds
        yield Ratio("1% more, against a full build", seconds, large.build.seconds, "s", 0.15)

    def unchanged(self) -> Iterator[Ratio]:
        home = self._pilot
        ours, shown = best_of(
            self.repeats, partial(baton, "build", home), partial(baton, "show", home)
        )
        yield Ratio(
            "A build with nothing changed, against show", ours.seconds, shown.seconds, "s", 3
        )

    def assumption(self) -> Iterator[Ratio]:
        home, file = self._pilot, self.folder / "assumption.csv"
        values = (f"{0.5 + step / 1000}" for step in count())

        def changed() -> Run:
            file.write_text(f"scenario,name,value\nbase,adoption,{next(values)}\n")
            baton("ingest", home, file)
            return baton("build", home)

        full, ours, what_if = best_of(
            min(self.repeats, 2),
            partial(baton, "build", home, "--", "--full-refresh"),
            changed,
            partial(baton, "roi", home, "--what-if", "adoption=0.4"),
        )
        for what, run in (("One changed assumption", ours), ("What if", what_if)):
            yield Ratio(f"{what}, against a full build", run.seconds, full.seconds, "s", 1 / 3)

    def prose(self) -> Iterator[Ratio]:
        spans = self.spans // 10
        short, long = self._file_to_marts(spans), self._file_to_marts(spans, PROSE_WORDS)
        # It may grow with the words, and no faster.
        limit = PROSE_WORDS / synthetic.NOTE_WORDS
        what = f"File to marts, notes of {PROSE_WORDS} words against {synthetic.NOTE_WORDS}"
        yield Ratio(what, long.seconds, short.seconds, "s", limit)

    def startup(self) -> Iterator[Ratio]:
        home = self._pilot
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
    def _pilot(self) -> Path:
        home = self._new_home("demo")
        baton("demo", home)
        return home

    @cached_property
    def _small(self) -> FileToMarts:
        return self._file_to_marts(self.spans)

    @cached_property
    def _large(self) -> FileToMarts:
        return self._file_to_marts(10 * self.spans)

    def _file_to_marts(self, spans: int, words: int = 0) -> FileToMarts:
        # The project is parsed once on a machine, which no one benchmark should pay for.
        baton("build", self._new_home("empty"), "--", "--select", "stg_loads")
        files, home = self._files(spans, words=words), self._new_home(f"{spans}-{words}")
        ingest, build = baton("ingest", home, files), baton("build", home)
        for step, run in (("ingest", ingest), ("build", build)):
            megabytes = run.peak_bytes / 1e6
            print(
                f"{spans:,} spans: {step} {run.seconds:.1f} s, {megabytes:,.0f} MB", file=sys.stderr
            )
        return FileToMarts(home, ingest, build)

    def _files(self, spans: int, first_span: int = 0, words: int = 0) -> Path:
        files = self.folder / f"files-{first_span}-{spans}-{words}"
        if not files.exists():
            synthetic.write(self.folder / "unfinished", spans, first_span, words)
            (self.folder / "unfinished").rename(files)
        return files

    def _new_home(self, name: str) -> Path:
        home = self.folder / f"home-{name}"
        shutil.rmtree(home, ignore_errors=True)
        return home

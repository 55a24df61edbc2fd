"""The one folder that holds a warehouse."""

from dataclasses import dataclass
from pathlib import Path

from baton.errors import InputError

# All that dbt makes from raw.
BUILT_SCHEMAS = ("marts", "intermediate", "staging")
# Names the folder beside the snapshot in which the next one is written.
UNFINISHED_PREFIX = ".unfinished-"


@dataclass(frozen=True)
class Home:
    path: Path

    @property
    def database(self) -> Path:
        return self.path / "baton.duckdb"

    @property
    def snapshot(self) -> Path:
        return self.path / "published" / "baton.duckdb"

    @property
    def own_kpis(self) -> Path:
        return self.path / "kpis"

    @property
    def report(self) -> Path:
        return self.path / "report.html"

    @property
    def evidence_pack(self) -> Path:
        return self.path / "evidence.html"

    @property
    def dbt_scratch(self) -> Path:
        return self.path / "dbt"

    def create(self) -> None:
        """Make the folder if it is missing, for its owner's eyes only."""
        try:
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            # A checkout's ./warehouse arrives with git's permissions and only a .gitignore.
            if [entry.name for entry in self.path.iterdir()] == [".gitignore"]:
                self.path.chmod(0o700)
        except OSError as error:
            raise InputError(
                f"{self.path} cannot be used as a home: {error.strerror}. "
                "Name a folder that you can write to with --home."
            ) from None

    def require_database(self) -> Path:
        if not self.database.exists():
            raise InputError(
                f"There is no warehouse in {self.path}. Load your files with `baton ingest PATH`, "
                "try `baton demo`, or name another folder with --home."
            )
        return self.database

"""Models' list prices, from the data inside the package genai-prices. Nothing is downloaded."""

import re
from contextlib import suppress

_COLUMNS = {
    "input_per_million": "input_mtok",
    "output_per_million": "output_mtok",
    "cached_input_per_million": "cache_read_mtok",
    "cache_write_per_million": "cache_write_mtok",
}
# Bedrock writes a model's maker, and perhaps a region, before its name.
_BEDROCK = re.compile(r"([a-z-]+\.)?[a-z][a-z0-9]+\.[a-z]")


def list_prices(model: str) -> dict[str, float]:
    """Cells of the setting `model_prices`. None for a model that the list lacks."""
    from genai_prices import Usage, calc_price

    prefix, _, name = model.lower().rpartition("/")
    for host in ["aws"] if _BEDROCK.match(name) else [prefix.partition("/")[0], ""]:
        with suppress(LookupError):
            listed = calc_price(Usage(), name, provider_id=host or None).model_price
            prices = {column: getattr(listed, theirs) for column, theirs in _COLUMNS.items()}
            # A price that rises with the prompt's length has its lowest as `base`.
            return {c: float(getattr(p, "base", p)) for c, p in prices.items() if p is not None}
    return {}

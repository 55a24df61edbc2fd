"""dbt, sqlfluff and the tests make millions of lasting objects, which Python need not search."""

import gc

gc.set_threshold(100_000, 50, 1_000)

"""Column types that behave alike on every database. Migrations use them, so they never change."""

from typing import Any

from sqlalchemy import String, Text
from sqlalchemy.dialects.mysql import MEDIUMTEXT

Id = String(32)
# MySQL's TEXT holds 64 KB, less than the solution of a rich board.
LongText = Text().with_variant(MEDIUMTEXT(), "mysql")
# By default MySQL would take "Zoë" for "zoe", and one emoji for any other.
EXACT_TEXT: dict[str, Any] = {"mysql_charset": "utf8mb4", "mysql_collate": "utf8mb4_bin"}

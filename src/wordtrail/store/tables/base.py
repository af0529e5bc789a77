"""What all the tables share."""

from sqlalchemy import Column, MetaData, String, Table
from sqlalchemy.schema import SchemaItem

from wordtrail.store.columns import MYSQL_OPTIONS

metadata = MetaData()


def table(name: str, *parts: SchemaItem) -> Table:
    return Table(name, metadata, *parts, **MYSQL_OPTIONS)


def language_column(*, primary_key: bool = False) -> Column[str]:
    return Column(
        "language", String(8), primary_key=primary_key, nullable=False, server_default="en"
    )

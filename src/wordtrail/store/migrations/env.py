"""Alembic runs this file. The connection comes from `wordtrail.store.schema`."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()

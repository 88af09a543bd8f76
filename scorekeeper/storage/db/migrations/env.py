from alembic import context

from scorekeeper.storage.db.migrate import migrating
from scorekeeper.storage.db.session import Base

with migrating() as connection:
    context.configure(
        connection=connection,
        target_metadata=Base.metadata,
        render_as_batch=True,
        transactional_ddl=True,
        on_version_apply=lambda **_: connection.info.update(migrated=True),
    )
    context.run_migrations()

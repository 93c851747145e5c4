"""The database: its schema, migrations and repositories. Internal: see the README."""

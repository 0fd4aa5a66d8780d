"""Looking after the database as a whole: migrations, backups, copies and claims."""

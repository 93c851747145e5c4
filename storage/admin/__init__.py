"""The operator's backups and exports."""

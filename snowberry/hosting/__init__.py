"""Running the service: the embedded workers, health, metrics, logs and backups."""

"""The REST routes under /api/v1, a module for each subject."""

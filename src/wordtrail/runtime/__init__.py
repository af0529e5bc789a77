"""What every service needs: the clock, background tasks, wake-ups, limits and metrics."""

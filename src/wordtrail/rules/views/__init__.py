"""What each viewer is shown and told."""

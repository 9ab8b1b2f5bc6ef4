"""What the widgets of the hybrid GAs share."""

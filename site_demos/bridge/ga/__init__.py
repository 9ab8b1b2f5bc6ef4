"""What the widgets of the GA lessons share."""

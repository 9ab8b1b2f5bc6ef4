"""What the widgets of the GP lessons share."""

"""What the widgets of the classifier systems share."""

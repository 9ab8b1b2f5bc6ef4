"""Interactive evolution of pictures."""

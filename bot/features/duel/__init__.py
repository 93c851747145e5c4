"""Two friends play the same words, whenever they like."""

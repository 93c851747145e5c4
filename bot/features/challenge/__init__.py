"""A link that lets each friend play a player's word alone, once."""

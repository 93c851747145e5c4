"""A chat's settings, its bench, and the operator's bans."""

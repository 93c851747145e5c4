"""Builds the word packs in `game/data`. docs/words.md has the recipe."""

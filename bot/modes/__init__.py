"""A module per way of playing. Each says only how it differs from `base.Mode`."""

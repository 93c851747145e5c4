"""One module or folder for each feature. None imports another; each declares a `FEATURE`."""

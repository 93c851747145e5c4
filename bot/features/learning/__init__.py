"""/learn and /practice: courses, and the words that come back until they are known."""

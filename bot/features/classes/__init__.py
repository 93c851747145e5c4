"""/class: a teacher's classes, their homework and their marks."""

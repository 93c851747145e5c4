"""Classes, their teachers and pupils, and their homework."""

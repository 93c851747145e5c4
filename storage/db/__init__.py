"""What differs between the two databases, and what every repository is built on."""

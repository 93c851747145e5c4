"""The running bot: its features, its wiring, its standby and its HTTP server."""

"""Every way in: HTTP routes and the command line."""

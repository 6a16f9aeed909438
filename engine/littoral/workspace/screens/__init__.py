"""A file for each screen. Each turns a request into a call on the engine, and that into a page."""

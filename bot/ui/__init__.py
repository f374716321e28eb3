"""Messages and controls as plain data, which renderers build. No Discord."""

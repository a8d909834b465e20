"""The school over HTTP: its API, and MCP with sign-in."""

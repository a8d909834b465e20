"""The HTTP face: the tools as an API, and the page that uses them."""

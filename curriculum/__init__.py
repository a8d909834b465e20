"""Courses, message catalogues, and the models that load them."""

"""`Program` and criteria to verdict and diagnosis."""

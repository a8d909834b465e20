"""Numbers, kets and matrices: their arithmetic, and our reader of them."""

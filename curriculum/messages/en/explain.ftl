explain-decimal-mark = .
explain-more-terms = … [{ $count } more { $count ->
    [one] term
   *[other] terms
}]

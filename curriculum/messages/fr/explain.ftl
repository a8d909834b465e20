explain-decimal-mark = ,
explain-more-terms = … [{ $count } { $count ->
    [one] autre terme
   *[other] autres termes
}]

common-percent = { $value }%
common-percent-below = under { $value }%
common-percent-above = over { $value }%
common-decimal-mark = .

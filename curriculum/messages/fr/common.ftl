common-percent = { $value } %
common-percent-below = moins de { $value } %
common-percent-above = plus de { $value } %
common-decimal-mark = ,

id: 1
title: A fair coin
concept: |
  `h` turns $|0\rangle$ into $\frac{|0\rangle + |1\rangle}{\sqrt{2}}$.

  ![Two bars of the same height](images/bars.png)

  Next come [two coins](lesson:1-2). The core course has [more on signs](lesson:core/2-2).

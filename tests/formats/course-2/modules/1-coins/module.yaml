id: 1
title: Tossing
fr:
  title: Lancer

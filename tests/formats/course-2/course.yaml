format_version: 2
id: coins
title: Coins
language: en
fr:
  title: Pièces

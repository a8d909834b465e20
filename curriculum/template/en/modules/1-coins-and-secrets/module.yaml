# yaml-language-server: $schema=../../module.schema.json
id: 1
title: Coins and secrets
summary: You can toss several quantum coins at once, and act on a qubit without knowing its value.

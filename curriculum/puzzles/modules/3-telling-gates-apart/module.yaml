# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 3
title: Distinguer des portes
summary: |
  Face à une porte inconnue, tu sais choisir la sonde, l'intriquer, contrôler l'appel ou le répéter. Tu sais même détecter une bombe sans la toucher.
en:
  title: Telling gates apart
  summary: |
    Faced with an unknown gate, you can choose the probe, entangle it, control the call or repeat it. You can even detect a bomb without touching it.

# yaml-language-server: $schema=../../../schemas/module.schema.json
id: 2
title: Distinguer des états
summary: |
  Des états orthogonaux se distinguent toujours. Pour les autres, tu sais changer de question : comparer, s'abstenir, ou dire ce qu'ils ne sont pas.
en:
  title: Telling states apart
  summary: |
    Orthogonal states can always be told apart. For the others, you know how to change the question: compare, abstain, or say what they are not.

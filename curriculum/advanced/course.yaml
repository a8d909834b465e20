# yaml-language-server: $schema=../course.schema.json
format_version: 1
id: advanced
language: fr
title: Au-delà de Grover
en:
  title: Past Grover

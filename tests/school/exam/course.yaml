# Whatever must not be shown early holds the word SECRET, or the number 424242.
format_version: 2
id: exam
title: Exam
language: en

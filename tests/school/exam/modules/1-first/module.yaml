id: 1
title: First

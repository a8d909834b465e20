id: 2
title: Second

# saved as game.yaml
title: Sunken Keep

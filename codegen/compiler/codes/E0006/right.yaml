# saved as game.yaml
id: sunken-keep
title: Sunken Keep

# saved as game.yaml
id: Sunken Keep

# saved as game.yaml
default: tinny

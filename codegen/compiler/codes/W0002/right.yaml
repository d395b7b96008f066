# saved as game.yaml
default: tiny

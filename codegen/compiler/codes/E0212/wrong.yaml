# saved as unarmed/campaign.yaml
campaign:
  extends: tiny
remove:
  weapons: [sword]

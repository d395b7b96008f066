# saved as unarmed/campaign.yaml
campaign:
  extends: tiny
  remove: [kit]
regions:
  cellars: {remove: [items]}
remove:
  weapons: [sword]

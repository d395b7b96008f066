# saved as harder/campaign.yaml
campaign:
  extends: tiny
  remove: {kit: [swrod]}

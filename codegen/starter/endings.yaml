# A rule finishes the run with an ending. `needs` tells the build what to prove possible, and the bot what to do.
endings:
  victory:
    name: Victory
    text: The crown rolls into the dust, and this time nobody reaches for it.
    wins: true
    needs: [kill barrow_king]

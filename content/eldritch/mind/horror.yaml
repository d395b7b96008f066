# How sanity is lost and won back. campaign.yaml hands these traits out.
traits:
  horrifying:
    name: Horrifying
    hidden: true
    rules:
      # A new species strikes in full, and each later one for a third. A Wisdom save halves either.
      - when: seen
        if: [self.horror > 0, event is first, other is foe]
        do:
          - damage: self.horror sanity
            tags: [horror]
            to: other
            if: it fails wis vs self.tier
            else: [{damage: self.horror / 2 sanity, tags: [horror]}]
      - when: seen
        if: [self.horror >= 3, event is not first, other is foe]
        do:
          - damage: self.horror / 3 sanity
            tags: [horror]
            to: other
            if: it fails wis vs self.tier
            else: [{damage: self.horror / 6 sanity, tags: [horror]}]
      # Seeing that it can die gives half of that back.
      - {when: harm, if: damage is horror, do: [adjust: {dread: amount}]}
      - {when: die, if: self.dread > 1, do: [{adjust: {sanity: self.dread / 2}, to: player}]}

  breakable_mind:
    name: Breakable mind
    hidden: true
    rules:
      - {when: change, if: [event is sanity, self.sanity = 0, self is not boss], do: [apply: mad]}

  mortal_mind:
    name: Mortal mind
    hidden: true
    mods:
      - {scale: {damage_taken: -resist}, if: damage is sanity}
    rules:
      - when: sight
        if: [event is first, other is shoggoth or other is great_old_one]
        do: [scene: sight_that_stays]
      # Several great horrors in one doorway would otherwise break a whole mind before it could act.
      - when: hurt
        if: [damage is horror, amount >= 12]
        describe: After a sight that costs {if} sanity or more, you are numb for {for} turns.
        do: [apply: numb for 3]
      # Rest does nothing for the mind. Only getting somewhere does, and more as the end comes in sight.
      - when: arrive
        if: [event is first, event is deeper]
        do:
          - {say: A new floor is progress of a kind., tone: good, if: sanity < max_sanity}
          - adjust: {sanity: max_sanity * (2 + 3 * depth / 2) / 100}

meters:
  dread: {name: Sanity taken on sight, range: 0..1000}

statuses:
  numb:
    name: Numb
    state: numb
    flavor: There is only so much that you can take in at once.
    mods: [{scale: {damage_taken: -50%}, if: damage is horror}]
  mad:
    name: Mad
    state: driven mad
    flavor: It can no longer tell friend from food.
    tone: eerie
    mods: [flag: maddened]

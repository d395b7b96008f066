# The hunt for a phylactery. Its urn looks like all the others, and there are three clues: it hums, the ashes of a
# wrong urn blow toward it, and a Lich that is struck down gives it away. Inspecting an urn settles the matter.
terrain:
  urn:
    name: urn
    flavor: A Lich could keep something in one of these. So could a grieving family.
    glyph: U
    color: violet
    tags: [urn_like]
    actions: [search_urn]
  hiding_urn:
    extends: urn
    name: humming urn
    flavor: Something in it is alive, or on behalf of someone who is not.
    color: magenta
    disguise: urn
  shards: {name: shards, flavor: It was somebody's aunt., glyph: ",", color: violet}
  ash_trail: {name: trail of ash, flavor: It leads away from the shards and toward the phylactery., glyph: ":", color: white, lasts: 500}

abilities:
  search_urn:
    name: Smash the urn
    flavor: It is quicker than reaching in.
    announce: You tip the urn over.
    describe: Yields the phylactery, if it is here. Otherwise the ashes point toward it, and their owner may object.
    do:
      - to: tile
        if: it is hiding_urn
        do: [create: phylactery, {say: Its owner will not dare touch whoever holds it., tone: good}]
        else:
          - to: 1 nearest tile on floor where it is hiding_urn
            do:
              - {say: "Only ashes. They blow across the floor in a line, though there is no wind.", tone: eerie, to: self}
              # Of the tiles at each distance from the hero, the one nearest to the right urn.
              - {paint: ash_trail, to: 1 nearest tile on floor where distance = 1 and it is not solid}
              - {paint: ash_trail, to: 1 nearest tile on floor where distance = 2 and it is not solid}
              - {paint: ash_trail, to: 1 nearest tile on floor where distance = 3 and it is not solid}
          - {say: Only ashes., if: count(tiles on floor where it is hiding_urn) = 0, to: self}
          - if: chance 40%
            do: [{say: Somebody was using that., tone: bad}, {spawn: retainers with undead, side: foe}]
      - {paint: shards, to: tile}

traits:
  good_ear:
    name: Good Ear
    hidden: true
    rules:
      - when: step
        if: [depth = 4 or depth = 8, count(tiles near 7 where it is hiding_urn) > 0]
        limit: once per 25 turns
        describe: Hears a phylactery within {within} tiles, even through a wall.
        do: [{say: "Something nearby is humming, like a person trying not to be noticed.", tone: eerie}]

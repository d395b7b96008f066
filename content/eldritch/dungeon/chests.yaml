terrain:
  chest:
    name: chest
    flavor: It is only a chest. It is a sad place where that needs saying.
    glyph: "="
    color: tan
    tags: [coffer]
    actions: [open_chest]
  locked_chest:
    name: locked chest
    flavor: The lock is there to keep you out, one hopes.
    glyph: "="
    color: gold
    tags: [coffer]
    actions: [pick_lock, force_lock]
  empty_chest:
    name: empty chest
    flavor: Kindling, now.
    glyph: "="
    color: slate
    tags: [flammable]

abilities:
  open_chest:
    name: Open the chest
    flavor: The hinges have been saving up a noise.
    announce: You lift the lid.
    do:
      - to: tile
        do: [paint: empty_chest, create: floor_loot, create: (10 + 3 * depth) gold]
  pick_lock:
    name: Pick the lock
    flavor: A conversation in very small clicks.
    announce: You feel for the pins.
    if: self has lockpick_set
    refusal: You need a Lockpick Set.
    do:
      - to: tile
        if: self passes dex vs 2 * depth / 5 + 1
        do: &unlock
          - {say: The lock gives., tone: good}
          - paint: empty_chest
          - create: treasure
          - create: (20 + 5 * depth) gold
          - {signal: lock_opened, to: self}
        else: &hold [say: The lock holds.]
  force_lock:
    name: Force the lock
    flavor: Everything on the floor will know that you wanted it.
    announce: You hammer at the lock.
    time: 300
    do:
      - noise: 20
      - {to: tile, if: self passes str vs 2 * depth / 5 + 4, do: *unlock, else: *hold}

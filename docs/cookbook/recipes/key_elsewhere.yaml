# A sign that lies `elsewhere` is placed in another room of the floor. Since the key is in the same legend as the
# door, it opens that door and no other.
terrain:
  pantry_door: {extends: door, name: Pantry door, flavor: The cook trusts nobody., key: pantry_key}

items:
  pantry_key: {name: Pantry key, flavor: It smells of cheese., glyph: "-", frequency: 0}

vaults:
  pantry:
    name: Pantry
    flavor: The best things are at the back.
    depth: 1..3
    map: |
      #######
      +.L.x$#
      #######
    legend:
      L: pantry_door
      x: floor
      $: {item: any}
      k: {item: pantry_key, elsewhere: true}

scenarios:
  only the pantry's own key opens it:
    vault: pantry # What lies elsewhere is just behind the hero.
    hero: {has: pantry_key}
    steps:
      - move to x
      - expect: refused "pantry door"
      - move to k
      - take pantry_key
      - move to x
      - expect: [self is at x, self has 1 pantry_key]

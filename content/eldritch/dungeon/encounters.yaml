# Rooms with a choice that is put in words. Each has one curiosity, whose action shows a scene from
# encounter_scenes.yaml.
vaults:
  well_room:
    extends: dilemma_plan
    name: The Well
    flavor: Somebody down the well is humming your mother's song.
    depth: 1..4
    map: |
      #####+#####
      #8.......8#
      #....x....#
      #8.......8#
      ###########
    legend:
      x: well

  ghouls_table:
    extends: dilemma_plan
    name: A Ghoul at Table
    flavor: A place has been laid for one, and there is nothing on the plate.
    depth: 3..14
    map: |
      ###########
      ##.......##
      +....x..0.#
      ##.......##
      ###########
    legend:
      x: ghoul_table

  mirror_room:
    extends: dilemma_plan
    name: The Black Mirror
    flavor: Your reflection has got here first.
    depth: 2..25
    map: |
      ####+####
      #.......#
      #.0.x.0.#
      #.......#
      ####+####
    legend:
      x: black_mirror

  cylinder_room:
    extends: dilemma_plan
    name: A Brain in a Cylinder
    flavor: A loudspeaker clears its throat.
    depth: 9..18
    map: |
      ###########
      #...8.8...#
      +.m.....x.#
      #...8.8...#
      ###########
    legend:
      x: cylinder

  cold_forge:
    extends: dilemma_plan
    name: The Cold Forge
    flavor: The coals are black, and give off a steady chill.
    depth: 4..24
    map: |
      #####+#####
      #8.......8#
      #....x....#
      #8.......8#
      ###########
    legend:
      x: forge

  dreamers_couch:
    extends: dilemma_plan
    name: The Dreamer's Couch
    flavor: It is the first comfortable thing that you have seen.
    depth: 4..24
    map: |
      ###########
      ##.......##
      +....x..0.#
      ##.......##
      ###########
    legend:
      x: couch

  field_telephone:
    extends: dilemma_plan
    name: The Field Telephone
    flavor: A wire runs down a crack in the floor. The bell is ringing.
    depth: 2..10
    map: |
      ####+####
      #.......#
      #.0.x.0.#
      #.......#
      ####+####
    legend:
      x: telephone

  operating_theater:
    extends: dilemma_plan
    name: The Automatic Surgeon
    flavor: Six steel arms come to attention.
    depth: 13..20
    map: |
      ###########
      #...8.8...#
      +.m.....x.#
      #...8.8...#
      ###########
    legend:
      x: surgeon

  cats_of_ulthar:
    extends: dilemma_plan
    name: A Parliament of Cats
    flavor: A great many cats stop talking.
    depth: 3..22
    map: |
      #####+#####
      #8.......8#
      #....x....#
      #8.......8#
      ###########
    legend:
      x: cats

  mural_gallery:
    extends: dilemma_plan
    name: The Last Mural
    flavor: The carving gets worse toward the end, as if the artist were being replaced.
    depth: 15..21
    map: |
      ###########
      ##.......##
      +....x..0.#
      ##.......##
      ###########
    legend:
      x: mural

  blasted_heath:
    extends: dilemma_plan
    name: The Color
    flavor: Everything here is gray, except for one thing.
    depth: 6..17
    map: |
      ####+####
      #.......#
      #.0.x.0.#
      #.......#
      ####+####
    legend:
      x: meteorite

  wounded_porter:
    extends: dilemma_plan
    name: The Wounded Porter
    flavor: Someone has crawled this far, and propped himself facing the stairs.
    depth: 2..20
    map: |
      ###########
      #...8.8...#
      +.m.....x.#
      #...8.8...#
      ###########
    legend:
      x: porter

  gaunts_perch:
    extends: dilemma_plan
    name: The Night-Gaunt
    flavor: Something with no face is waiting, like a cab.
    depth: 17..23
    map: |
      #####+#####
      #8.......8#
      #....x....#
      #8.......8#
      ###########
    legend:
      x: gaunt

  star_window:
    extends: dilemma_plan
    name: A Window on the Stars
    flavor: There is a window here, a mile underground, and it is a clear night.
    depth: 19..25
    map: |
      ###########
      ##.......##
      +....x..0.#
      ##.......##
      ###########
    legend:
      x: window

  consulting_room:
    extends: dilemma_plan
    name: The Alienist
    flavor: A brass plate, a rubber plant, and a man who asks how long you have been seeing him.
    depth: 5..25
    map: |
      ####+####
      #.......#
      #.0.x.0.#
      #.......#
      ####+####
    legend:
      x: alienist

terrain:
  curiosity: {abstract: true, glow: 1, frequency: 0}
  well: {extends: curiosity, name: old well, flavor: The rope is taut., glyph: "0", color: sky, actions: [visit_well]}
  ghoul_table: {extends: curiosity, name: dining ghoul, flavor: It has tucked in a napkin., glyph: "z", color: gold, actions: [visit_ghoul_table]}
  black_mirror: {extends: curiosity, name: black mirror, flavor: It is a little ahead of you., glyph: "|", color: violet, actions: [visit_black_mirror]}
  cylinder: {extends: curiosity, name: brain cylinder, flavor: The label says Akeley., glyph: "0", color: pink, actions: [visit_cylinder]}
  forge: {extends: curiosity, name: cold forge, flavor: It takes the heat out of whatever is put in., glyph: "&", color: sky, actions: [visit_forge]}
  couch: {extends: curiosity, name: velvet couch, flavor: It is still warm., glyph: "=", color: violet, actions: [visit_couch]}
  telephone: {extends: curiosity, name: field telephone, flavor: It has been ringing since 1919., glyph: "&", color: silver, actions: [visit_telephone]}
  surgeon: {extends: curiosity, name: automatic surgeon, flavor: It has been practicing on itself., glyph: "&", color: orange, actions: [visit_surgeon]}
  cats: {extends: curiosity, name: ring of cats, flavor: They are sitting round two clean skeletons., glyph: "f", color: gold, actions: [visit_cats]}
  mural: {extends: curiosity, name: mural, flavor: "It is a history, and it comes up to date.", glyph: "#", color: gold, actions: [visit_mural]}
  meteorite: {extends: curiosity, name: meteorite, flavor: "It is shrinking, and it is no color at all.", glyph: "*", color: magenta, actions: [visit_meteorite]}
  porter: {extends: curiosity, name: wounded porter, flavor: He is holding himself shut., glyph: "@", color: red, actions: [visit_porter]}
  gaunt: {extends: curiosity, name: night-gaunt, flavor: It flexes its fingers hopefully., glyph: "G", color: slate, actions: [visit_gaunt]}
  window: {extends: curiosity, name: window, flavor: The stars are very nearly right., glyph: "|", color: yellow, actions: [visit_window]}
  alienist: {extends: curiosity, name: alienist, flavor: His diploma is from a university that you dreamed once., glyph: "@", color: white, actions: [visit_alienist]}
  dry_well: {name: dry well, flavor: It has nothing more to say., glyph: "0", color: slate}

abilities:
  visit_well: {name: Lean over the well, do: [scene: well]}
  visit_ghoul_table: {name: Speak to the ghoul, do: [scene: ghoul_table]}
  visit_black_mirror: {name: Look into the mirror, do: [scene: black_mirror]}
  visit_cylinder: {name: Plug in the cylinder, do: [scene: cylinder]}
  visit_forge: {name: Work the forge, do: [scene: forge]}
  visit_couch: {name: Sit on the couch, do: [scene: couch]}
  visit_telephone: {name: Answer the telephone, do: [scene: telephone]}
  visit_surgeon: {name: Read the surgeon's card, do: [scene: surgeon]}
  visit_cats: {name: Address the cats, do: [scene: cats]}
  visit_mural: {name: Study the mural, do: [scene: mural]}
  visit_meteorite: {name: Approach the meteorite, do: [scene: meteorite]}
  visit_porter: {name: Kneel by the porter, do: [scene: porter]}
  visit_gaunt: {name: Hail the night-gaunt, do: [scene: gaunt]}
  visit_window: {name: Look out of the window, do: [scene: window]}
  visit_alienist: {name: Consult the alienist, do: [scene: alienist]}

monsters:
  cat:
    extends: conjured
    name: Cat of Ulthar
    plural: Cats of Ulthar
    flavor: No man may kill one. The others have not been told.
    glyph: f
    color: gold
    tier: 8
    hp: 10 + 4 * depth
    damage: 3 + depth
    verb: scratches
    tactics: [surround]

# What the hill's builders and masters have written, one on each floor. Each is named for its depth in feet.
terrain:
  inscription: {name: old inscription, flavor: It can still be read., glyph: "?", color: tan, actions: [read_inscription]}

abilities:
  read_inscription:
    name: Read the inscription
    announce: You brush the letters clean.
    time: 0
    describe: Shows what is written.
    do:
      - {scene: stone_50, if: depth = 1}
      - {scene: stone_100, if: depth = 2}
      - {scene: stone_150, if: depth = 3}
      - {scene: stone_200, if: depth = 4}
      - {scene: stone_250, if: depth = 5}
      - {scene: stone_300, if: depth = 6}
      - {scene: stone_350, if: depth = 7}
      - {scene: stone_400, if: depth = 8}
      - {scene: stone_450, if: depth = 9}
      - {scene: stone_500, if: depth = 10}
      - {scene: stone_550, if: depth = 11}
      - {scene: stone_600, if: depth = 12}
      - {scene: stone_650, if: depth = 13}
      - {scene: stone_700, if: depth = 14}
      - {scene: stone_750, if: depth = 15}
      - {scene: stone_800, if: depth = 16}
      - {scene: stone_850, if: depth = 17}
      - {scene: stone_900, if: depth = 18}
      - {scene: stone_950, if: depth = 19}
      - {scene: stone_1000, if: depth = 20}

scenes:
  stone_50:
    name: The Threshold
    text: |
      Elvish letters run above the arch, under a crust of soot: This is Amon Lanc, the house of Oropher. Let none who is weary pass by.

      An orc has hacked out the word for weary.
  stone_100:
    name: A Mason's Stone
    text: |
      Cut small, low in the wall: Ninth cellar, for the king's apples. We went no deeper. The rock below rings hollow, and we did not like the sound.
  stone_150:
    name: The Leaving
    text: |
      A last line of Elvish, quickly made: We go north with the king, over the mountains of the wood. The beeches are dying from the roots. Whoever comes after, we left the doors unlocked and we are sorry.
  stone_200:
    name: An Order to the Warrens
    text: |
      Burnt into a plank: The old spider is not to be fed on soldiers. Give her slaves. Any who break her eggs will be given to her, for she sickens when they are broken.
  stone_250:
    name: A Tally of Tribute
    text: |
      Columns scratched on slate: Woodmen, forty. Horses, twelve. Elves, one, dead. Lower down, in a better hand: One dwarf, old, taken by the river. Not to be searched by you. Not to be spoken of.
  stone_300:
    name: The Rule of the Forge
    text: |
      Stamped on an iron plate: Chains first, then blades. No badge is to be struck on any shield. The Master has no name and no sign, until he says that he has.
  stone_350:
    name: A Gaoler's Notice
    text: |
      One key to each floor, and the lock keeps it until the captain comes. Heads are counted at every watch. A gaoler who is one short will make up the number himself.
  stone_400:
    name: A Sorcerer's Note
    text: |
      The grey wanderer came in by the drains, and broke his staff on the inner gate to get out again. I have the upper half. It will not answer me. The lower was carried down among the tombs.
  stone_450:
    name: The Torturer's Daybook
    text: |
      Year one: he gave his name. Year two: he gave his son's. Year three: he could no longer give either. The hand is still shut. I have offered to remove it, but the Master says that it must be opened.
  stone_500:
    name: A Boundary Stone
    text: |
      In the letters of the East: Thus far the living may go without leave. We were promised the grasslands of the West for our sons. My captain went below to ask when, and has come back, and does not eat.
  stone_550:
    name: Over the First Tomb
    text: |
      These served, and serve. Let no one weep for them, for they have not been given leave to go.
  stone_600:
    name: A Lesson for Adepts
    text: |
      The bones must lie as they fell. A heap that has been trodden or burnt is of no use. Keep a guard between yourself and the living, for the calling cannot be hurried, and must be begun again if you are jostled.
  stone_650:
    name: A Lord's Epitaph
    text: |
      I was a prince of Rhovanion, and I asked that my household should never leave me. It was granted.

      Beneath, scratched from the inside of the stone: They go when I go.
  stone_700:
    name: The Keeper's Inventory
    text: |
      Half a staff, of ash, taken from the grey one. It has been put in the fire eleven times. Keep it from the other half, and both from any forge.
  stone_750:
    name: Nine Niches
    text: |
      Nine crowns are carved above nine empty places. Six are thick with dust. Under them: They were given what they asked for.
  stone_800:
    name: A Prayer of the Faithless
    text: |
      In the tongue of drowned Númenor: Giver of Freedom, we kept faith when the sea came. We have waited three thousand years for the life that you promised. We do not complain. We only say the number.
  stone_850:
    name: A Builder's Warning
    text: |
      The shafts are sealed by order. Each climbs a hundred feet. The hill is held up by his will alone, and if he should ever rise in haste they will all crack open, and much of the roof with them.
  stone_900:
    name: The Lieutenant's Door
    text: |
      Khamûl holds this house when the Master is away. He was a king over many horses. By day he cannot find his own hand; in the dark he has never lost a trail.
  stone_950:
    name: Seven Hollows
    text: |
      Seven small sockets are cut in a slab of black stone. Four have been scorched, as if by dragons. Two hold a ring's weight of nothing, and are polished with handling. The last has been dusted, and is ready.
  stone_1000:
    name: The Count of Days
    text: |
      Dwarf-runes cover the wall from the floor to the height of a raised arm, one stroke for a day. The first thousand are straight. After that they wander, and near the end they are only a place where a hand has rubbed.

# A dwarf who went down before you left runes on each floor. All that he says of the rules is true, and must be kept so.
terrain:
  scrawl: {name: line of dwarf-runes, flavor: Someone has come this way before you., glyph: "?", color: red, actions: [read_runes]}

abilities:
  read_runes:
    name: Read the runes
    announce: You trace the runes with a finger.
    time: 0
    describe: Shows what is written.
    do:
      - {scene: ketil_50, if: depth = 1}
      - {scene: ketil_100, if: depth = 2}
      - {scene: ketil_150, if: depth = 3}
      - {scene: ketil_200, if: depth = 4}
      - {scene: ketil_250, if: depth = 5}
      - {scene: ketil_300, if: depth = 6}
      - {scene: ketil_350, if: depth = 7}
      - {scene: ketil_400, if: depth = 8}
      - {scene: ketil_450, if: depth = 9}
      - {scene: ketil_500, if: depth = 10}
      - {scene: ketil_550, if: depth = 11}
      - {scene: ketil_600, if: depth = 12}
      - {scene: ketil_650, if: depth = 13}
      - {scene: ketil_700, if: depth = 14}
      - {scene: ketil_750, if: depth = 15}
      - {scene: ketil_800, if: depth = 16}
      - {scene: ketil_850, if: depth = 17}
      - {scene: ketil_900, if: depth = 18}
      - {scene: ketil_950, if: depth = 19}
      - {scene: ketil_1000, if: depth = 20}

scenes:
  ketil_50:
    name: Ketil's Runes
    text: |
      I am Ketil, Vigg's son. I was on watch the night that my king was taken, and I slept. I go down to find him. I will cut what I learn on each floor, for whoever does better.

      First: go softly past sleepers, and shut every door behind you.
  ketil_100:
    name: Ketil's Runes
    text: |
      There is a forge on this floor, and the gaolers speak of others at three hundred feet and five hundred. I used it, and the hammer brought every orc in the pits. Clear the rooms about it first.
  ketil_150:
    name: Ketil's Runes
    text: |
      A crow looked at me for three breaths and flew off, and within the hour the doors were bolted. Kill them or hide from them. The more you slay, the more the hill stirs, but it forgets half on every stair.
  ketil_200:
    name: Ketil's Runes
    text: |
      When a thing rears back, it has chosen its spot and cannot choose again. One step aside, and it spends itself on the floor. I learned this from a spider, at the price of a thumb.
  ketil_250:
    name: Ketil's Runes
    text: |
      BELOW HERE THEY DO NOT STAY DEAD.

      I have been down and come back to cut this. Take something blunt. And do not fight the chief of these warrens unless you want his hoard: the stair is not in his keeping.
  ketil_300:
    name: Ketil's Runes
    text: |
      I tarried to mend my boots, and when I would have gone up again the stair only brought me lower. The hill draws you down, as a throat does. There is time to search each floor, but not to live on it.
  ketil_350:
    name: Ketil's Runes
    text: |
      The Men of the East see no better than I do by night. I put out my lamp and walked by two of them. It does not answer with orcs.

      I passed a cell today. I had the key. I kept it for a door that had gold behind it.
  ketil_400:
    name: Ketil's Runes
    text: |
      Sorcerers must keep their eyes on you until the curse is finished. I have stepped behind a pillar, and I have put my shoulder into one, and both served. I still hear the man in the cell.
  ketil_450:
    name: Ketil's Runes
    text: |
      I have seen the one who has my king in his care. He wore the king's belt. I did not go in. Each cut that he gives makes the next one easier, and he has a hook for those who run straight.
  ketil_500:
    name: Ketil's Runes
    text: |
      The next halls are tombs, and one of the Nine keeps the last of them. I saw a good axe go through him like smoke. Find a blade with a rune on it, or fire, or else find the stair without meeting him.
  ketil_550:
    name: Ketil's Runes
    text: |
      The wights will not leave their graves for you unless you strike them. Most things here are so. I have begun to think that I might have come all this way without killing anyone.
  ketil_600:
    name: Ketil's Runes
    text: |
      The black trolls are not stupid. One broke my shield with a blow that I saw coming and thought I could bear. A forge will mend such harm, if you live to find a forge.
  ketil_650:
    name: Ketil's Runes
    text: |
      I met a man here who said that he was lost, and asked me to come nearer so that he could see a friendly face. He had no lamp, and no need of one. I have bound up the arm.
  ketil_700:
    name: Ketil's Runes
    text: |
      The bread is gone. I have eaten a grey lichen that closed my wounds, and now I cannot recall my mother's face. If you know herbs it may be otherwise. Carry more bread than I did.
  ketil_750:
    name: Ketil's Runes
    text: |
      He did not see me. He is nearly blind. He went along the wall, sniffing, and at three paces he turned his head. I kept the knife out of my heart, but a piece of it stayed behind. They say that there is a water in Rivendell.
  ketil_800:
    name: Ketil's Runes
    text: |
      it sees me it sees me it sees me

      Later, and steadier: It looks about once in twenty breaths. Stand firm in your mind and it slides over you. Keep from the green fires.
  ketil_850:
    name: Ketil's Runes
    text: |
      The lamp seems dimmer every day, and I know that it is not the lamp. The wraiths no longer trouble to chase me. One of them stood aside to let me pass.
  ketil_900:
    name: Ketil's Runes
    text: |
      If you get what he carries, do not stop for anything. I have heard the guards at their drill: one to each stair, only to hold you for a few breaths. Shove past. Do not stay to win.
  ketil_950:
    name: Ketil's Runes
    text: |
      I can see quite well in the dark now. I had something to tell you about walls, that one of the Nine does not need the door. It seems a natural way to go about. I must find the king while I still know why.
  ketil_1000:
    name: Ketil's Runes
    text: |
      I found him. He did not know me, and I was glad. I could not open his hand, for mine goes through it.

      You who are warm: tell him his name. And say in the Blue Mountains that Ketil was awake.

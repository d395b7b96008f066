# The opening page, and the log of the Crane expedition. One page lies on each floor, and every hint in it is true.
items:
  journal_page:
    name: page of a journal
    plural: pages of a journal
    flavor: Ruled paper, and a small, level hand.
    glyph: "?"
    color: tan
    stacks: true
    frequency: 0

traits:
  reader:
    name: Reader
    hidden: true
    rules:
      - when: take
        if: [item is journal_page, event is first]
        do:
          - {scene: journal_1, if: depth = 1}
          - {scene: journal_2, if: depth = 2}
          - {scene: journal_3, if: depth = 3}
          - {scene: journal_4, if: depth = 4}
          - {scene: journal_5, if: depth = 5}
          - {scene: journal_6, if: depth = 6}
          - {scene: journal_7, if: depth = 7}
          - {scene: journal_8, if: depth = 8}
          - {scene: journal_9, if: depth = 9}
          - {scene: journal_10, if: depth = 10}
          - {scene: journal_11, if: depth = 11}
          - {scene: journal_12, if: depth = 12}
          - {scene: journal_13, if: depth = 13}
          - {scene: journal_14, if: depth = 14}
          - {scene: journal_15, if: depth = 15}
          - {scene: journal_16, if: depth = 16}
          - {scene: journal_17, if: depth = 17}
          - {scene: journal_18, if: depth = 18}
          - {scene: journal_19, if: depth = 19}
          - {scene: journal_20, if: depth = 20}
          - {scene: journal_21, if: depth = 21}
          - {scene: journal_22, if: depth = 22}
          - {scene: journal_23, if: depth = 23}
          - {scene: journal_24, if: depth = 24}
          - {scene: journal_25, if: depth = 25}

scenes:
  prologue:
    name: The House on Water Street
    text: >-
      All winter the town has had the same dream. In October the university sent twelve people down a cellar stair
      to find out why, and in November it sent a wreath. You have the key, a lantern, and a feeling that you were
      going to come here in any case. Twenty-five floors down, something is dreaming of you. It would be best to
      get there before it wakes.

  journal_1:
    name: Dr. Harrow's Log, Page 1
    text: >-
      October 3rd. Professor Crane has brought eleven of us down a cellar stair to look for a draft. I am to keep
      the log, since I am only the geologist. A dead man came at Sergeant Mulvey with both fists over his head,
      and Mulvey simply stepped to one side. He says they always tell you where it is going to land.
  journal_2:
    name: Dr. Harrow's Log, Page 2
    text: >-
      October 4th. The goblins would not follow us into the passage, but waited round its mouth like people
      outside a theater. Mulvey shot the one in the hat, and the rest remembered other engagements. I do not care
      for the feeling that gathers when we have been long on one floor. It comes down the stairs with us, and the
      longer we stayed, the worse we sleep.
  journal_3:
    name: Dr. Harrow's Log, Page 3
    text: >-
      October 6th. We stayed two days among the tombs while Crane took rubbings. First there were noises, and then
      there were callers. We lost Pruitt. The moment that we went down a stair it all lifted, like a headache. I
      have written DO NOT LINGER inside my hat.
  journal_4:
    name: Dr. Harrow's Log, Page 4
    text: >-
      October 7th. A man in a robe began to sing at us. Young Tibbs, who has no ear, hit him with a spade, and
      nothing came. Crane was vexed. He had wanted to hear how it ended. He has started to say "we" of things that
      happened before there were people.
  journal_5:
    name: Dr. Harrow's Log, Page 5
    text: >-
      October 9th. There is a shop. I record this without comment. Mrs. Okafor bought all the holy water, which
      was one bottle. The other tonics are cheaper and work better, and Dr. Lisle has had five. He says that he
      can stop whenever we get back to the surface, and I believe that is exactly true.
  journal_6:
    name: Dr. Harrow's Log, Page 6
    text: >-
      October 11th. Caves, and puffballs as big as hassocks, which burst at the sound of a fight. Tibbs struck a
      match in the dust of one. It cleared the air, and the orcs, and his eyebrows. We are all agreed that it is
      best done from some way off.
  journal_7:
    name: Dr. Harrow's Log, Page 7
    text: >-
      October 12th. A shadow with nobody attached took the strength out of Mulvey's arms. We got him to a fire,
      and it stood at the edge of the light all night like a dog outside a butcher's. Crane went out to talk to
      it. He says that it was at Harvard.
  journal_8:
    name: Dr. Harrow's Log, Page 8
    text: >-
      October 14th. From here down there are things that it hurts to look at. The first of each kind is the worst.
      It helps a good deal to see one die, and Mulvey has been very kind about arranging this. Lisle has begun
      counting the flagstones. He has found four traps that way.
  journal_9:
    name: Dr. Harrow's Log, Page 9
    text: >-
      October 16th. A tide, half a mile under Massachusetts. It covers the ribbed sand and nothing else. The fish-
      men mend as fast as we can shoot while they are in it, so we wait on the rock and let them come to us. One
      of them has Crane's chin. He was not surprised.
  journal_10:
    name: Dr. Harrow's Log, Page 10
    text: >-
      October 17th. A pink thing like a lobster took my theodolite and flew off. Mrs. Okafor said that it would go
      back to where we first saw it, as her hens do, and there it was, with the theodolite, and Pruitt's hat, and
      a jar. The jar asked after us all by name.
  journal_11:
    name: Dr. Harrow's Log, Page 11
    text: >-
      October 19th. Lisle broke an idol for the rubies. We felt one thing turn its back on us and another lean
      closer. It passed off in a day or so, and he was so relieved that he broke a second. They came for him
      through the floor. I conclude that one may offend a god, but not twice running.
  journal_12:
    name: Dr. Harrow's Log, Page 12
    text: >-
      October 21st. A ghost looked at Tibbs for some time, and then Tibbs was not Tibbs. When it tried me I went
      round a pillar, from embarrassment, and that was the end of it. A stare must be finished to be any use. We
      are seven.
  journal_13:
    name: Dr. Harrow's Log, Page 13
    text: >-
      October 24th. We have set up Mrs. Okafor's pumps, in halls that seem to have been built to receive them.
      Crane means to drain the sea off something. The grates hiss before they blow, and she times our quarrels so
      that the other party is standing on one.
  journal_14:
    name: Dr. Harrow's Log, Page 14
    text: >-
      October 26th. Mulvey took a saber to a shoggoth, and then there were two. A hammer does not divide it, and
      it cannot mend where it has been burned or frozen. On no account meet one in a passage. That is how we came
      to be five, and how the passage came to be so clean.
  journal_15:
    name: Dr. Harrow's Log, Page 15
    text: >-
      October 29th. Mrs. Okafor has worked out what the pumps are uncovering, and has reversed them. Crane did not
      shout. He thanked her for her service, and in the morning her boots were by the sump, side by side. She
      never in her life put her boots side by side.
  journal_16:
    name: Dr. Harrow's Log, Page 16
    text: >-
      November 2nd. A city, and so cold. It is safe to walk on the black ice but not to be hit on it, so we stand
      just off the edge and let them stand just on. The builders sing. Oddly, the safest place is right beside
      them, where a single step takes one out of the song.
  journal_17:
    name: Dr. Harrow's Log, Page 17
    text: >-
      November 4th. I have read the murals. Someone has always come, every few thousand years, with a party and a
      grant. There is a panel for each. The leader is always shown walking in front, with his eyes shut, and
      someone is always shown at the back, writing.
  journal_18:
    name: Dr. Harrow's Log, Page 18
    text: >-
      November 6th. Crane has not been awake since October. I do not know how I missed it. He walks and gives
      orders and corrects my spelling, and all the while he is being dreamed. Mulvey is for shooting him. I said
      that we had better see where he is going.
  journal_19:
    name: Dr. Harrow's Log, Page 19
    text: >-
      November 9th. Bridges, over nothing. A wind with a whistle in it took Mulvey off the second one. He called
      up from the floor below that he was only bruised, and that it was quicker than the stairs. Then he called up
      that there was somebody there. Then he said, "Right."
  journal_20:
    name: Dr. Harrow's Log, Page 20
    text: >-
      November 11th. The father of the fish-men keeps a hall here. Nothing would bite on him while he stood in the
      wet. There are two wheels, at the ends of the causeways, and either will let the shallows out. I turned one.
      It is a fine thing to see a god look for his footing.
  journal_21:
    name: Dr. Harrow's Log, Page 21
    text: >-
      November 13th. We attended the play. The King cannot be touched while anyone is left to watch him, so Tibbs
      saw to the stalls. When he begins to draw in the air, get behind the scenery. Afterward he can best be hurt
      while he is striking an attitude. Tibbs, or whoever it is, has stayed on in the chorus.
  journal_22:
    name: Dr. Harrow's Log, Page 22
    text: >-
      November 15th. The dark gentleman was charming. His masks break at a touch, and it is worth the touch. When
      he tired of that he put out the lamps, and then my bullets went through him, until he followed me in under
      one of the crystals. He asked to be remembered to you. I asked to whom.
  journal_23:
    name: Dr. Harrow's Log, Page 23
    text: >-
      November 18th. R'lyeh. The corners here let out in other rooms, which is hard on the nerves but a great
      thing when one is being chased. Crane and I are the expedition. He has begun to drip.
  journal_24:
    name: Dr. Harrow's Log, Page 24
    text: >-
      November 19th. There is a sleeper here that is older than the one we came for. It will not wake unless it is
      hurt, and then I think that one would have about sixty breaths. It has a heart that would kill anything. I
      have gone round. I put this down so that you will know that it can be done.
  journal_25:
    name: Dr. Harrow's Log, Page 25
    text: >-
      November 20th. Crane went in at the great door and was put on, like a glove. I have killed what wore him
      once, keeping to the dry and close under the arms. It only took the fight into its sleep, where it is the
      mind that bleeds. Bring something for that. I did not. It is very like the cellar here. I think I will go up
      and let myself in. Edith Harrow.

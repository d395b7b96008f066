# The end of the descent. Thráin cannot be saved, but he lives long enough for one kindness or one question.
terrain:
  thrain:
    name: dying dwarf
    flavor: His beard has grown into the straw. He is saying that he did not tell them.
    glyph: "@"
    color: gold
    solid: true
    glow: 2
    actions: [take_heirlooms]
  thrains_body: {extends: thrain, name: body of Thráin, flavor: "Son of Thrór, King of Durin's Folk. One hand is still shut.", glyph: "%"}
  thrain_at_rest: {name: body of Thráin, flavor: His hands are open at last., glyph: "%", color: gray, solid: true, glow: 2}
  pit_straw:
    name: filthy straw
    flavor: It has not been changed in five years.
    glyph: '"'
    color: tan
    spares: self is not hero
    rules:
      - when: step
        if: self is beside thrain
        describe: Thráin has been waiting for someone who is not a gaoler.
        do:
          - {paint: thrains_body, to: tiles within 1 where it is thrain}
          - {paint: trodden_straw, to: tiles within 2 where it is pit_straw}
          - scene: thrain_found
  # Without a rule, so that travel does not ask before crossing it in the first steps of the pursuit.
  trodden_straw: {name: filthy straw, flavor: No one will lie in it again., glyph: '"', color: tan}

scenes:
  thrain_found:
    name: The Prisoner in the Pit
    text: |
      What you took for a heap of rags lifts its head. This is Thráin son of Thrór, King of Durin's Folk, and he shrinks from you.

      "I have told you, I do not know who I am. There is nothing in my hand. Let me go up. Only let me go up, or else let it end."

      He has breath for very little more.
    options:
      - name: Tell him his name
        describe: He dies a king, and his blessing gives you +{will} Will.
        do: [apply: kings_blessing, scene: thrain_named]
      - name: Ask him how he was brought here
        describe: You learn the plan of this floor, and can choose your way out before the hunt begins.
        do: [reveal: map, scene: thrain_questioned]
      - name: Give him Miruvor or Athelas
        if: self has miruvor or self has athelas
        refusal: You have neither.
        describe: His mind clears, and he gives you both the blessing and the way.
        do:
          - {spend: miruvor, if: self has miruvor, else: [spend: athelas]}
          - apply: kings_blessing
          - reveal: map
          - scene: thrain_eased
  thrain_named:
    name: Thráin
    text: |
      "Thráin," he says, trying it. "Yes. There was a mountain. I had a son, and he held a bough for a shield." He lays a hand on your head, as if you knelt in his hall. "Go with the strength of the stone. The key is for him. The other thing is the last of the Seven: do not listen to it."

      So dies Thráin the Second. When you open his hand, the master of this house will know.
  thrain_questioned:
    name: Thráin
    text: |
      "I counted," he whispers. "They put a sack on my head, but I counted." He gives you every pace and turning, without one mistake. "Keep from the hall with the green fires. He sits there. He has only been waiting for me to grow tired of holding it."

      So dies Thráin the Second, and does not know it is his name. When you open his hand, the master of this house will know.
  thrain_eased:
    name: Thráin
    text: |
      The scent fills the pit, and his eyes clear. "I am Thráin," he says. "I have been a long time away." He tells you the passages as a mason would, and blesses you in the tongue that his people do not teach. Then he presses his shut fist into your hands. "For Thorin. Say that I did not give it up."

      So dies Thráin the Second. When you open his hand, the master of this house will know.
  the_throne:
    name: The Necromancer
    text: |
      The dark at the end of the hall is seated, and has the shape of a great king. It looks at you, and you know what the Wise have only feared: this is no sorcerer of Men. This is Sauron.

      "Go on," says a voice inside your head. "He is not far. He would never open his hand for me."

      No weapon will end him, and he will not rise until the Ring is moved. Only the Rod of the Istari can cast him out, from within five paces.
    # Only a bearer of the Rod is shown one of the first three, which tells how the contest would go.
    options:
      - name: The Rod burns in your hand
        if: self has rod_of_the_istari and will + lore / 3 >= 24
        describe: Your Will and Lore outmatch his. He might yet withstand you, but it is not likely.
        do: [say: You take a firmer hold of the Rod.]
      - name: The Rod trembles in your hand
        if: self has rod_of_the_istari and will + lore / 3 < 24 and will + lore / 3 >= 19
        describe: You are near his match, and it could go either way. Thráin's blessing and his Ring would each add to your Will.
        do: [say: You take a firmer hold of the Rod.]
      - name: The Rod is cold in your hand
        if: self has rod_of_the_istari and will + lore / 3 < 19
        describe: With no more Will and Lore than this, he would most likely break it.
        do: [say: You take a firmer hold of the Rod.]
      - name: Keep to the shadow of the pillars
        if: self is sneaking and self has no rod_of_the_istari
        describe: His thought is on Thráin. While your Stealth holds he will not burn you, and his hoard lies behind the throne.
        do: [say: His gaze goes back toward the pit.]

statuses:
  kings_blessing: {name: Blessed, tone: good, flavor: The last gift of Thráin., mods: [add: {will: 2}]}

abilities:
  take_heirlooms:
    name: Take the Ring and the Key
    flavor: There will be no rest between here and the gate. Be whole, and have room for two things.
    announce: You open the hand that five years of torment could not.
    describe: Gives you the Ring of Thráin and the Key to Erebor, and begins the pursuit.
    do:
      - create: ring_of_thrain
      - create: key_to_erebor
      - seize: items within 0 where it is ring_of_thrain or it is key_to_erebor
      - {paint: thrain_at_rest, to: tile}
      - apply: pursued

# How the hero comes to know spells. Each is a talent, so that a scene can offer only those not yet known.
# A run holds five pages, and a sixth for killing the Ogre Lich, so no hero learns all eight.
defaults:
  talents: {tags: [page]}

talents:
  page_of_cleansing: {name: Healing Cleanse, grant: [known_cleanse], flavor: "Heals you and cures you, about once a fight."}
  page_of_invisibility: {name: Invisibility, grant: [known_invisibility], flavor: "Walk away, or walk up and hit twice as hard."}
  page_of_flying: {name: Flying, grant: [known_flight], flavor: "Half of their blows miss, and the floor cannot hurt you."}
  page_of_fire: {name: Baleful Fire, grant: [known_fire], flavor: "A fireball that grows as it flies. Stand well back."}
  page_of_teleport: {name: Teleport, grant: [known_teleport], flavor: "Go anywhere. Land on somebody, and you both explode."}
  page_of_control: {name: Mind Control, grant: [known_control], flavor: "Borrow a monster, and hit its friends with it."}
  page_of_fear: {name: Fear, grant: [known_fear], flavor: "Three foes drop what they were doing and run."}
  page_of_sundering: {name: Holy Sunder, grant: [known_sunder], flavor: "Shoves the living, wrecks the undead, opens any lock."}

# There is no mana. A known spell comes back after a wait, long enough that the question in a fight is when to cast it.
# Each is an entry of its own, since a wand or scroll would otherwise have to wait too.
spells:
  known_cleanse: {extends: healing_cleanse, frequency: 0, cooldown: 150}
  known_invisibility: {extends: turn_invisible, frequency: 0, cooldown: 40}
  known_flight: {extends: take_flight, frequency: 0, cooldown: 80}
  known_fire: {extends: baleful_fire, frequency: 0, cooldown: 25}
  known_teleport: {extends: teleport, frequency: 0, cooldown: 50}
  known_control: {extends: mind_control, frequency: 0, cooldown: 50}
  known_fear: {extends: fear, frequency: 0, cooldown: 50}
  known_sunder: {extends: holy_sunder, frequency: 0, cooldown: 35}

scenes:
  overdue:
    name: The Book of Eight
    text: >-
      There are eight spells in the world, and the village kept them all in one book. Last night a Hydrake Lich
      took it down eight flights of stairs, shedding pages. You are the librarian. You have a dagger, a torch, and
      the one page that you were holding at the time. Which was it?
    offers: {talents: page, count: 3}
  loose_page:
    name: A Page of the Book
    text: There is a spell on each side. The paper has been chewed, and will stand one reading.
    offers: {talents: page, count: 2}

terrain:
  lectern:
    name: lectern
    flavor: A page of the Book of Eight lies on it. Somebody has folded the corner down.
    glyph: "?"
    color: gold
    glow: 2
    actions: [read_page]
  bare_lectern: {name: bare lectern, flavor: You have had the good of it., glyph: _, color: slate}

abilities:
  read_page:
    name: Read the page
    flavor: It is library property.
    announce: You smooth out the page.
    describe: Teaches you one of two spells that you do not know.
    do: [{paint: bare_lectern, to: tile}, scene: loose_page]

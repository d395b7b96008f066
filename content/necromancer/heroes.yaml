races:
  elf:
    name: Elf
    flavor: You remember when this hill was green, or you know someone who does.
    mods:
      - add: {str: -1, dex: 2, con: 1, gra: 2}
      - {add: {accuracy: 1}, if: event is bow}
  man:
    name: Man
    flavor: Your years are few, and you have chosen to spend some of them here.
    mods:
      - add: {str: 1, con: 1}
      - {add: {accuracy: 1}, if: event is sword}
  dwarf:
    name: Dwarf
    flavor: He is your king, and five years is long enough.
    aptitude: {archery: -1}
    mods:
      - add: {str: 1, dex: -1, con: 3}
      - {add: {accuracy: 1}, if: event is axe}

classes:
  elven: {abstract: true, race: elf, kit: [dagger, shortbow, 30 arrow], buys: {str: 2, dex: 2, con: 3, gra: 1}}
  lothlorien:
    extends: elven
    name: of Lothlórien
    flavor: From the Golden Wood you have watched this hill darken. The Lady gave you waybread, and no promises.
    aptitude: {lore: 1}
    favors: [lore]
    kit: [lembas]
    mods: [add: {gra: 1}]
  rivendell:
    extends: elven
    name: of Rivendell
    flavor: You have read all that Elrond's library says of the Necromancer. It did not take long.
    aptitude: {lore: 1}
    favors: [lore]
    kit: [2 miruvor]
    mods: [add: {gra: 1}]
  greenwood:
    extends: elven
    name: of Greenwood
    flavor: Your people were driven north from this very hill. You learned to walk among its spiders as a child.
    aptitude: {stealth: 1}
    favors: [stealth]
    mods: [add: {dex: 1}]

  mannish: {abstract: true, race: man, kit: [longsword], buys: {str: 2, dex: 3, con: 2, gra: 1}}
  dunedain:
    extends: mannish
    name: of the Dúnedain
    flavor: Your fathers were kings. You sleep in ditches, and notice things.
    aptitude: {perception: 1}
    buys: {str: 1, con: 3, gra: 0}
    mods: [add: {dex: 1, gra: 1}]
  rohan:
    extends: mannish
    name: of Rohan
    flavor: The horse would come no nearer than the river, and you are starting to see its point.
    aptitude: {evasion: 1}
    favors: [evasion]
    buys: {str: 1, con: 3, gra: 0}
    mods: [add: {str: 1}]
  gondor:
    extends: mannish
    name: of Gondor
    flavor: Eleven years on the walls of the White City taught you to stand still and to hit first.
    aptitude: {melee: 1}
    favors: [melee]
    mods: [add: {con: 1}]

  dwarvish: {abstract: true, race: dwarf, kit: [battle_axe], buys: {str: 2, dex: 3, con: 2, gra: 1}}
  khazad_dum:
    extends: dwarvish
    name: of Khazad-dûm
    flavor: Your family left Moria with what it could carry, which was mostly words.
    aptitude: {lore: 1}
    mods: [add: {gra: 1}]
  erebor:
    extends: dwarvish
    name: of Erebor
    flavor: You were an apprentice when the dragon came. You know which door that key fits.
    aptitude: {smithing: 1}
    mods: [add: {con: 1}]
  iron_hills:
    extends: dwarvish
    name: of the Iron Hills
    flavor: Dáin asked who would go, and you were too slow in stepping back.
    aptitude: {melee: 1}
    favors: [melee]
    mods: [add: {str: 1}]

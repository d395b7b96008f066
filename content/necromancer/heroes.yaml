races:
  elf:
    name: Elf
    flavor: Your people remember when this hill was green.
    mods:
      - add: {str: -1, dex: 2, con: 1, gra: 2}
      - {add: {accuracy: 1}, if: event is bow}
  man:
    name: Man
    flavor: Your years are few, and you have chosen to hazard them here.
    mods:
      - add: {str: 1, con: 1}
      - {add: {accuracy: 1}, if: event is sword}
  dwarf:
    name: Dwarf
    flavor: He is the heir of Durin, and he has waited five years.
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
    favors: [archery]
    kit: [lembas]
    mods: [add: {gra: 1}]
  rivendell:
    extends: elven
    name: of Rivendell
    flavor: You have read all that is written of the Necromancer, and you fear what Elrond does not say.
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
    flavor: Your fathers were kings. You keep their watch in the wild, unthanked, and little escapes you.
    aptitude: {perception: 1}
    buys: {str: 1, con: 3, gra: 0}
    mods: [add: {dex: 1, gra: 1}]
  rohan:
    extends: mannish
    name: of Rohan
    flavor: Your horse would come no nearer than the river. You have walked from there.
    aptitude: {evasion: 1}
    favors: [evasion]
    buys: {str: 1, con: 3, gra: 0}
    mods: [add: {str: 1}]
  gondor:
    extends: mannish
    name: of Gondor
    flavor: Eleven years on the walls of the White City have taught you to hold your ground.
    aptitude: {melee: 1}
    favors: [melee]
    mods: [add: {con: 1}]

  dwarvish: {abstract: true, race: dwarf, kit: [battle_axe], buys: {str: 2, dex: 3, con: 2, gra: 1}}
  khazad_dum:
    extends: dwarvish
    name: of Khazad-dûm
    flavor: Your forefathers fled Moria with little but its lore, and you have it all by heart.
    aptitude: {lore: 1}
    favors: [lore]
    mods: [add: {gra: 1}]
  erebor:
    extends: dwarvish
    name: of Erebor
    flavor: You were an apprentice when the dragon came. You know which door that key fits.
    aptitude: {smithing: 1}
    favors: [smithing]
    mods: [add: {con: 1}]
  iron_hills:
    extends: dwarvish
    name: of the Iron Hills
    flavor: Dáin asked who would go for his kinsman, and you stood up first.
    aptitude: {melee: 1}
    favors: [melee]
    mods: [add: {str: 1}]

# `seek` walks up to something, and `use` names the ability for the moment.
monsters:
  lookout:
    extends: rat
    name: Lookout
    glyph: k
    tactics:
      - {do: use shout on self, if: count(allies within 2 where it is asleep) > 0}
      - {do: seek 1 nearest ally on floor where it is asleep, if: self is threatened, for: 20}

abilities:
  shout: {name: Shout, announce: "{self} {shouts|shout} a warning!", do: [noise: 4]}

scenarios:
  a lookout runs to wake its friends:
    map: "@.l.........s"
    legend: {l: lookout, s: {monster: bear, asleep: true}}
    rig: {monsters: act}
    steps:
      - wait 9
      - expect: [log has "shouts a warning", s is not asleep]

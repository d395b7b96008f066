meters:
  hp:
    bands:
      - {name: Hurt, range: 0..49}
      - {name: Well, range: 60..100}

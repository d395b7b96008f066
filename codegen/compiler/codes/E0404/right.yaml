meters:
  hp:
    bands:
      - {name: Hurt, range: 0..49}
      - {name: Well, range: 50..100}

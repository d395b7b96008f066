# A mod has all the entries of the campaign that it extends. Write your changes here, or in any other .yaml
# file in this folder. `eldritch-content show ID` says which campaign each value of an entry comes from.
campaign:
  extends: $PARENT
  name: $NAME

  # `eldritch-content simulate --check` fails if the bot misses one of these targets.
  replace:
    balance:
      - {measure: wins, within: 1..100}

# An entry with a new id is added. One with a known id changes only the fields that it gives:
#
# monsters:
#   some_monster:
#     hp: 30
#     drops: [some_item]          # A list is added to the one that it had,
#     replace: {tags: [undead]}   # or takes its place,
#     remove: {traits: [flying]}  # or loses an item.
#
# Whole entries are removed like this:
#
# remove:
#   monsters: [another_monster]

# The game as a whole. Each folder beside this file is one of its campaigns.
id: $ID # The name of the program, and of the folder that players' saves go in.
title: $TITLE
tagline: A roguelike for the terminal
default: $DEFAULT # The campaign that is played unless another is asked for.

# A banner is drawn at the top of the title screen:
# banner: |2
#      /\
#     /__\

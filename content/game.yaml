id: eldritch
folder: eldritch-dungeon
title: Eldritch Dungeon
tagline: A roguelike of cosmic horror for the terminal
default: eldritch
banner: |2
     ___ _    ___  ___ ___ _____ ___ _  _   ___  _   _ _  _  ___ ___ ___  _  _
    | __| |  |   \| _ \_ _|_   _/ __| || | |   \| | | | \| |/ __| __/ _ \| \| |
    | _|| |__| |) |   /| |  | || (__| __ | | |) | |_| | .` | (_ | _| (_) | .` |
    |___|____|___/|_|_\___| |_| \___|_||_| |___/ \___/|_|\_|\___|___\___/|_|\_|

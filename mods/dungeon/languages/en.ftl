### The English that the Lua shows. A translation in this folder has the same ids.

key = A key opens one door.
door = A door opens as you walk into it with a key.
pit = A pit takes a crate, and then you can walk over it.
teleporter = A teleporter leads to the one of the same shape.
fill-first = Fill the pit with a crate first
locked = The door is locked: find a key
crate-at-door = A crate cannot open a door
got-key = +1 key
too-few = Too few crates are left for the goals.
keys = Keys
keys-text = Each key opens one door.
spare = Spare crates
spare-text = The goals do not need these.

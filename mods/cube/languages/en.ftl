### The English that the Lua shows. A translation in this folder has the same ids.

out = « Out
in = In »
direction-out = out
direction-in = in

### The English that the Lua shows. A translation in this folder has the same ids.

joker = A joker merges with any tile, and doubles it.
double = This doubles any tile up to { $limit }.

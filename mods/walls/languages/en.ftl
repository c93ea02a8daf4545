### The English that the Lua shows. A translation in this folder has the same ids.

wall = A wall never moves. Tiles stop at it.

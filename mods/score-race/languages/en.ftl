### The English that the Lua shows. A translation in this folder has the same ids.

won = { $points } points by move { $move }
out-of-moves = Out of moves
target = Target
moves-left = Moves left

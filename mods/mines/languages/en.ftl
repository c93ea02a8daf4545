### The English that the Lua shows. A translation in this folder has the same ids.

open = Open
flag = Flag
cleared = Cleared on click { $click }
struck = That was a mine
mines-text = The mines, less the flags that you have planted.
opened = Opened
mines = Mines

### The English that the Lua shows. A translation in this folder has the same ids.

next = Next

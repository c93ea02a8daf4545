### The English that the Lua shows. A translation in this folder has the same ids.

unstable = This tile is unstable. Merge it before its count runs out.

### The English that the Lua shows. A translation in this folder has the same ids.

bomb = A bomb! When its count runs out, it clears the striped cells beside it.

### The English that the Lua shows. A translation in this folder has the same ids.

dark = Dark after move { $move }
lit = Lit
par = Par
press = Switch a lamp and its neighbours. Put them all out

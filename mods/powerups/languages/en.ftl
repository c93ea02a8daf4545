### The English that the Lua shows. A translation in this folder has the same ids.

earned-hammer = You earned a hammer
earned-swap = You earned a swap
hammer = Hammer
swap = Swap
hammers = Hammers
swaps = Swaps
pick-different = Pick two different numbers

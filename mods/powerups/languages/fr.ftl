### Model-translated.

name = Outils
summary = Un { $hammer-at } donne un marteau, un { $swap-at } donne un échange.
description = Les grosses fusions donnent un marteau, qui retire une tuile, et un échange, qui en permute deux.
setting-hammer-at = Marteau dès
setting-hammer-at-description = La plus petite fusion qui donne un marteau.
setting-swap-at = Échange dès
setting-swap-at-description = La plus petite fusion qui donne un échange.
setting-most = Stock max
setting-most-description = Le maximum en réserve, par outil.
earned-hammer = Marteau gagné
earned-swap = Échange gagné
hammer = Marteau
swap = Échange
hammers = Marteaux
swaps = Échanges
pick-different = Il faut deux nombres différents

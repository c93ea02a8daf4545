### Model-translated.

name = Power-ups
summary = { $hammer-at } bringt dir einen Hammer, { $swap-at } einen Tausch.
description = Große Fusionen bringen einen Hammer, der eine Kachel entfernt, und einen Tausch, bei dem zwei die Plätze wechseln.
setting-hammer-at = Hammer ab
setting-hammer-at-description = Eine Fusion ab diesem Wert bringt einen Hammer.
setting-swap-at = Tausch ab
setting-swap-at-description = Eine Fusion ab diesem Wert bringt einen Tausch.
setting-most = Max. Vorrat
setting-most-description = So viele kannst du je Sorte haben.
earned-hammer = Du erhältst einen Hammer
earned-swap = Du erhältst einen Tausch
hammer = Hammer
swap = Tauschen
hammers = Hämmer
swaps = Tausch
pick-different = Wähle zwei verschiedene Zahlen

### Model-translated.

name = Emoji
summary = Bilder statt Zahlen.
description = Bilder statt Zahlen. Die Regeln bleiben gleich.
setting-set = Bilder
setting-set-description = Welche Bilder zu sehen sind.
setting-set-is-animals = Tiere
setting-set-is-food = Essen
setting-set-is-space = Weltall
setting-numbers = Zahlen
setting-numbers-description = Zeigt unter jedem Bild die Zahl der Kachel.

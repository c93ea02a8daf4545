### Model-translated.

name = Kombo
summary = Fusionen in Serie vervielfachen die Punkte.
description = Verschmilzt du Zug um Zug, vervielfachen sich die Punkte.
setting-percent = Bonus in Prozent
setting-percent-description = Bonus für jeden Zug der Serie.
best = Beste Kombo
multiplier = Faktor

### Model-translated.

name = Minen
summary = Räume das Minenfeld mit Logik, ganz ohne Raten.
description = Decke alle Felder ohne Mine auf. Eine Zahl zählt die Minen ringsum. Ein Rechtsklick setzt eine Flagge. Hat eine Zahl all ihre Flaggen, deckt ein Klick darauf den Rest auf. Der erste Klick ist sicher, und die Minen liegen so, dass du nie raten musst.
aim = Decke alle Felder ohne Mine auf
setting-size = Größe
setting-size-description = 9×9 mit 10 Minen, 14×14 mit 30 oder 22×16 mit 68.
setting-size-is-small = klein
setting-size-is-medium = mittel
setting-size-is-large = groß
open = Aufdecken
flag = Flagge
cleared = Geräumt mit Klick { $click }
struck = Das war eine Mine
mines-text = Die Minen abzüglich deiner gesetzten Flaggen.
opened = Aufgedeckt
mines = Minen

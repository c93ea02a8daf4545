### Model-translated.

name = Bomben
summary = Die Lunte brennt, dann fliegen die Nachbarn in die Luft.
description = Ab und zu erscheint eine Bombe. Ist ihre Lunte abgebrannt, räumt sie die gestreiften Felder daneben.
setting-percent = Chance in Prozent
setting-percent-description = Die Chance auf eine Bombe nach jedem Zug.
setting-fuse = Lunte
setting-fuse-description = Die Züge bis zur Explosion.
bomb = Eine Bombe! Läuft ihr Zähler ab, räumt sie die gestreiften Felder daneben.

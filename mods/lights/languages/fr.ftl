### Model-translated.

name = Lumières
summary = Chaque clic inverse cinq lampes. Éteignez-les toutes.
description = Éteignez toutes les lampes en un minimum de clics. Un clic inverse une lampe et ses quatre voisines.
aim = Éteignez toutes les lampes
setting-size = taille
setting-size-description = Le nombre de lampes par côté.
setting-clicks = Mélange
setting-clicks-description = Les clics qui créent le puzzle, sur la moitié des lampes au plus. Autant de clics le résolvent.
dark = Noir complet au coup { $move }
lit = Allumées
par = Par
press = Inverser une lampe et ses voisines, pour tout éteindre

### Model-translated.

name = Course au score
summary = Atteignez un score avant d’épuiser vos coups.
aim = Marquez { $score } en { $moves } coups
setting-score = Score gagnant
setting-score-description = Le score qui fait gagner.
setting-moves = coups
setting-moves-description = Les coups accordés.
won = { $points } points au coup { $move }
out-of-moves = Coups épuisés
target = Objectif
moves-left = Coups restants

### Model-translated.

name = Cascade
summary = Lâchez des tuiles en colonnes et enchaînez.
description = Cliquez sur une colonne, ou tapez de 1 à 5, pour y lâcher la tuile suivante. Elle absorbe ses voisines égales et double pour chacune. Dans une chaîne, chaque maillon rapporte davantage. Une colonne pleine n’accepte qu’une tuile égale à celle du haut.
aim = Créez la tuile { $goal }
setting-goal = objectif
setting-goal-description = La tuile qui fait gagner.
chain = Chaîne de { $count } !
drop = Lâcher la tuile près de ses jumelles
column = Colonne { $number }
next = Suivante
then = Puis

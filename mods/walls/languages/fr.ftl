### Model-translated.

name = Murs
summary = Des obstacles fixes coupent lignes et colonnes.
setting-count-description = Le nombre de murs, jusqu’à un quart du plateau.
wall = Un mur ne bouge jamais. Il arrête les tuiles.

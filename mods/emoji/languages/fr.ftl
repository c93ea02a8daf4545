### Model-translated.

name = Émoji
summary = Des images au lieu des nombres.
description = Des images au lieu des nombres. Les règles ne changent pas.
setting-set = Images
setting-set-description = Les images à utiliser.
setting-set-is-animals = animaux
setting-set-is-food = aliments
setting-set-is-space = espace
setting-numbers = nombres
setting-numbers-description = Affiche le nombre de chaque tuile sous son image.

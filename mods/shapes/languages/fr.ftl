### Model-translated.

name = Formes
summary = Un plateau en croix, en anneau ou en losange.
description = Un plateau en croix, en anneau ou en losange. Les vides arrêtent les tuiles, et chaque forme offre d’autres coins où bâtir.
setting-shape = forme
setting-shape-description = Le contour du plateau.
setting-shape-is-cross = croix
setting-shape-is-ring = anneau
setting-shape-is-diamond = losange

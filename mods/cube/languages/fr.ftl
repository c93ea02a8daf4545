### Model-translated.

name = Cube
summary = Glissez en trois dimensions, couche par couche.
description = Trois dimensions, avec les couches côte à côte. Les flèches déplacent les tuiles dans chaque couche ; Devant et Derrière, d’une couche à l’autre.
setting-side = Arête
setting-side-description = Le nombre de cases par arête.
out = « Devant
in = Derrière »
direction-out = vers l’extérieur
direction-in = vers l’intérieur

### Model-translated.

name = Cubo
summary = Desliza en tres dimensiones, capa a capa.
description = Tres dimensiones, con las capas una junto a otra. Las flechas deslizan las fichas en cada capa; Adentro y Afuera las llevan de capa en capa.
setting-side = Arista
setting-side-description = Las casillas de cada arista.
out = « Afuera
in = Adentro »
direction-out = hacia fuera
direction-in = hacia dentro

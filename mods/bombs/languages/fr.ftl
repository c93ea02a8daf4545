### Model-translated.

name = Bombes
summary = La mèche brûle, puis l’explosion vide les cases voisines.
description = De temps en temps, une bombe apparaît. Sa mèche consumée, elle vide les cases rayées qui l’entourent.
setting-percent = Probabilité en %
setting-percent-description = Le risque d’une bombe après chaque coup.
setting-fuse = mèche
setting-fuse-description = Le nombre de coups avant l’explosion.
bomb = Une bombe ! À la fin du décompte, elle vide les cases rayées qui l’entourent.

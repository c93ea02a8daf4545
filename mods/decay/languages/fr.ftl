### Model-translated.

name = Érosion
summary = Fusionnez certaines tuiles avant qu’elles s’effacent.
description = Certaines tuiles sont instables. Fusionnez-les avant la fin de leur décompte, ou elles s’effacent.
setting-values = Tuiles instables
setting-values-description = Les valeurs instables. Si les règles n’en créent aucune, ce sont les tuiles juste au-dessus.
setting-moves = Durée de vie
setting-moves-description = La durée d’une tuile instable, plus la moitié de sa valeur.
unstable = Cette tuile est instable. Fusionnez-la avant la fin du décompte.

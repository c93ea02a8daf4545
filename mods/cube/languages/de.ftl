### Model-translated.

name = Würfel
summary = Schiebe durch drei Dimensionen, Ebene für Ebene.
description = Drei Dimensionen, die Ebenen liegen nebeneinander. Die Pfeiltasten schieben innerhalb jeder Ebene, „Rein“ und „Raus“ durch die Ebenen hindurch.
setting-side = Kante
setting-side-description = Die Felder pro Kante.
out = « Raus
in = Rein »
direction-out = raus
direction-in = rein

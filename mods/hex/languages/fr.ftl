### Model-translated.

name = Hexa
summary = Un nid d’abeilles à six directions.
description = Un nid d’abeilles, où les tuiles glissent dans six directions. Comme il y a plus de place, deux tuiles apparaissent après chaque coup.

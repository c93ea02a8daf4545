### Model-translated.

name = Minas
summary = Despeja el campo con lógica, sin tener que adivinar.
description = Abre todas las casillas sin mina. Cada número indica las minas que lo rodean. Pon banderas con clic derecho, y haz clic en un número que ya tenga todas las suyas para abrir el resto. El primer clic es seguro, y el campo está hecho para que no tengas que adivinar.
aim = Abre todas las casillas sin mina
setting-size = tamaño
setting-size-description = 9x9 con 10 minas, 14x14 con 30 o 22x16 con 68.
setting-size-is-small = pequeño
setting-size-is-medium = mediano
setting-size-is-large = grande
open = Abrir
flag = Bandera
cleared = Despejado en el clic { $click }
struck = Ahí había una mina
mines-text = Las minas, menos las banderas que pusiste.
opened = Abiertas
mines = Minas

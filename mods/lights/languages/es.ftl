### Model-translated.

name = Luces
summary = Cada clic cambia cinco luces. Apágalas todas.
description = Apaga todas las luces con el mínimo de clics. Un clic cambia una luz y sus cuatro vecinas.
aim = Apaga todas las luces
setting-size = tamaño
setting-size-description = Las luces de cada lado.
setting-clicks = Desorden
setting-clicks-description = Los clics que crean el puzle, como mucho en la mitad de las luces. Otros tantos lo resuelven.
dark = A oscuras en la jugada { $move }
lit = Encendidas
par = Par
press = Cambia una luz y sus vecinas. Apágalas todas

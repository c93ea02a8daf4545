### Model-translated.

name = Emoji
summary = Dibujos en vez de números.
description = Dibujos en vez de números. Las reglas no cambian.
setting-set = Dibujos
setting-set-description = Qué dibujos usar.
setting-set-is-animals = animales
setting-set-is-food = comida
setting-set-is-space = espacio
setting-numbers = números
setting-numbers-description = Muestra el número de cada ficha bajo su dibujo.

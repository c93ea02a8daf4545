### Model-translated.

name = Poderes
summary = Crea un { $hammer-at } y gana un martillo; con un { $swap-at }, un cambio.
description = Las fusiones grandes dan un martillo, que quita una ficha, y un cambio, que intercambia dos.
setting-hammer-at = Martillo desde
setting-hammer-at-description = Una fusión de este valor o más da un martillo.
setting-swap-at = Cambio desde
setting-swap-at-description = Una fusión de este valor o más da un cambio.
setting-most = Máximo
setting-most-description = Cuántos puedes guardar de cada uno.
earned-hammer = Ganaste un martillo
earned-swap = Ganaste un cambio
hammer = Martillo
swap = Cambio
hammers = Martillos
swaps = Cambios
pick-different = Elige dos números distintos

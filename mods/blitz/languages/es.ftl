### Model-translated.

name = Relámpago
summary = Suma todo lo que puedas contra el reloj, sin deshacer.
description = Suma todos los puntos que puedas en 60 segundos, sin deshacer. El reloj arranca con tu primera jugada.
aim = Suma { $target } en { $seconds } segundos
setting-seconds = segundos
setting-seconds-description = El tiempo que tienes.
setting-target = Puntos para ganar
setting-target-description = Los puntos que dan la victoria al acabarse el tiempo.
time-up = ¡Tiempo! { $points } puntos
time = Tiempo
target = Objetivo

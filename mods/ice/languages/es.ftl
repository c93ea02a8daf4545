### Model-translated.

name = Hielo
summary = Al empujarla, la caja resbala hasta chocar.
description = Al empujarla, la caja resbala hasta chocar con algo. Trae 10 niveles propios; de los demás, no todos tienen solución sobre hielo.
setting-goals-grip = Los destinos frenan
setting-goals-grip-description = La caja también se detiene en un destino.
pack-1-description = Una caja solo se detiene si algo la frena.
pack-1-1 = Déjala correr
pack-1-2 = Carambola
pack-1-2-hint = Lanza la caja contra un muro, y luego a lo largo de él.
pack-1-3 = Tope
pack-1-3-hint = Una caja también se detiene contra otra.
pack-1-4 = Salientes
pack-1-4-hint = Cada recodo del muro sirve para frenar.
pack-1-5 = Dos troneras
pack-1-5-hint = Una caja en su destino aún puede estorbar.
pack-1-6 = Barrera
pack-1-6-hint = Ningún muro frena la caja donde quieres. La otra caja sí puede.
pack-1-7 = Cuernos
pack-1-7-hint = Coloca una caja y úsala de tope para la otra.
pack-1-8 = Tres esquinas
pack-1-8-hint = Antes de empujar, decide qué caja va a cada esquina.
pack-1-9 = Curling
pack-1-9-hint = Las cajas se turnan para hacer de muro.
pack-1-10 = Hielo negro
pack-1-10-hint = Dos cajas, y un largo rodeo para ambas.

### Model-translated.

name = Esprint
summary = Logra los puntos antes de quedarte sin jugadas.
aim = Suma { $score } en { $moves } jugadas
setting-score = Puntos para ganar
setting-score-description = Los puntos que dan la victoria.
setting-moves = jugadas
setting-moves-description = Las jugadas que tienes.
won = { $points } puntos en la jugada { $move }
out-of-moves = Sin jugadas
target = Objetivo
moves-left = Te quedan

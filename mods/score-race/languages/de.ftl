### Model-translated.

name = Punktejagd
summary = Schaffe das Punkteziel, bevor die Züge ausgehen.
aim = { $score } Punkte in { $moves } Zügen
setting-score = Punkteziel
setting-score-description = Mit so vielen Punkten gewinnst du.
setting-moves = Züge
setting-moves-description = So viele Züge hast du.
won = { $points } Punkte nach Zug { $move }
out-of-moves = Keine Züge mehr
target = Ziel
moves-left = Züge übrig

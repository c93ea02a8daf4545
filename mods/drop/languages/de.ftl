### Model-translated.

name = Einwurf
summary = Wirf Kacheln in Spalten und löse Ketten aus.
description = Klicke auf eine Spalte oder drücke 1 bis 5, um die nächste Kachel einzuwerfen. Sie schluckt gleiche Nachbarn und verdoppelt sich für jeden. Jedes weitere Kettenglied bringt mehr Punkte. In eine volle Spalte passt nur eine Kachel, die der obersten gleicht.
aim = Erreiche die { $goal }
setting-goal = Ziel
setting-goal-description = Mit dieser Kachel gewinnst du.
chain = Eine { $count }er-Kette!
drop = Wirf die nächste Kachel zu ihresgleichen
column = Spalte { $number }
next = Nächste
then = Danach

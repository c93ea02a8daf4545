### Model-translated.

name = Eis
summary = Geschobene Kisten rutschen, bis sie anstoßen.
description = Geschobene Kisten rutschen, bis sie anstoßen. Dazu gibt es 10 eigene Level. Von den übrigen ist auf Eis nicht jedes lösbar.
setting-goals-grip = Ziele bremsen
setting-goals-grip-description = Eine Kiste hält auch auf einem Ziel.
pack-1-description = Eine Kiste hält nur, wo etwas sie aufhält.
pack-1-1 = Guten Rutsch
pack-1-2 = Über Bande
pack-1-2-hint = Schick die Kiste an eine Wand und dann daran entlang.
pack-1-3 = Puffer
pack-1-3-hint = Eine Kiste hält auch an einer anderen Kiste.
pack-1-4 = Vorsprünge
pack-1-4-hint = Jede Ecke der Wand ist eine Haltestelle.
pack-1-5 = Zwei Nischen
pack-1-5-hint = Auch eine Kiste am Ziel kann im Weg sein.
pack-1-6 = Prellbock
pack-1-6-hint = Wo die Kiste halten soll, fehlt die Wand. Die andere Kiste hilft aus.
pack-1-7 = Hörner
pack-1-7-hint = Parke eine Kiste und spiele die andere dagegen.
pack-1-8 = Drei Ecken
pack-1-8-hint = Überlege vor dem Schieben, welche Kiste in welche Ecke soll.
pack-1-9 = Curling
pack-1-9-hint = Die Kisten spielen abwechselnd Wand.
pack-1-10 = Glatteis
pack-1-10-hint = Zwei Kisten, und für beide ein langer Umweg.

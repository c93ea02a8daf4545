### Model-translated.

name = Licht aus
summary = Jeder Klick schaltet fünf Lampen. Lösche sie alle.
description = Lösche alle Lampen mit möglichst wenigen Klicks. Ein Klick schaltet eine Lampe und ihre vier Nachbarn um.
aim = Lösche alle Lampen
setting-size = Größe
setting-size-description = Die Lampen pro Seite.
setting-clicks = Mischen
setting-clicks-description = So viele Klicks erzeugen das Rätsel, auf höchstens der Hälfte der Lampen. Ebenso viele lösen es.
dark = Dunkel nach Zug { $move }
lit = Noch an
par = Par
press = Schalte eine Lampe samt Nachbarn um. Lösche sie alle

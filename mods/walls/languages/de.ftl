### Model-translated.

name = Wände
summary = Feste Hindernisse teilen Reihen und Spalten.
setting-count-description = Die Zahl der Wände, höchstens ein Viertel des Bretts.
wall = Eine Wand bewegt sich nie. Kacheln halten an ihr.

### Model-translated.

name = Schublimit
summary = Pro Kiste hast du nur begrenzt viele Schübe.
aim =
    { $per-box ->
        [one] { $per-box } Schub pro Kiste
       *[other] { $per-box } Schübe pro Kiste
    }
setting-per-box = Schübe pro Kiste
setting-per-box-description = So viele Schübe bekommst du je Kiste.
out = Keine Schübe mehr
left = Schübe übrig

### Model-translated from en.ftl. Corrections are welcome: see docs/languages.md.

language-name = Deutsch
thousands-separator = { "." }
count-moves =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
count-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
count-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
count-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
count-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
time-hours = { $hours }:{ $minutes } Std.
ago-now = gerade eben
ago-minutes = vor { $count } Min.
ago-hours =
    { $count ->
        [one] vor { $count } Stunde
       *[other] vor { $count } Stunden
    }
ago-days =
    { $count ->
        [one] vor { $count } Tag
       *[other] vor { $count } Tagen
    }
speed-flat-out = Vollgas
speed-steps = { $speed } pro Sek.
month =
    { $number ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
weekday =
    { $number ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }
weekday-short =
    { $number ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }
labelled = { $label }: { $text }
either = { $first } oder { $second }
list-separator = { ", " }
date-day = { $weekday }, { $day }. { $month }
date-month = { $month } { $year }
moves = Züge
hint = Tipp
width = Breite
height = Höhe
undo = Rückgängig
redo = Vorwärts
stop = Stopp
mods = Mods
best-results = Bestenliste
fewest-moves = Wenigste Züge
choose-result-watch = Wähle ein Ergebnis zum Ansehen.
how-to-play = So geht’s
moves-copied = Züge kopiert
restart = Neustart
levels = Level
assisted = mit Hilfe
next-level = Nächstes Level
try-again = Noch mal
par = Par
time = Zeit
solved = Gelöst!
not-solved = Nicht gelöst
new-best = Neuer Rekord!
surprise-me = Überrasch mich
back-to-classic = Wieder klassisch
past-games = Verlauf
mix-your-own = Selbst mixen
scores = Ergebnisse
games = Spiele
games-played = Partien
result-copied = Ergebnis kopiert
daily = Tagesspiel
home = Menü
keys = Tasten
challenges = Challenges
this-game = Dieses Spiel
keys-this-game = Dieses Spiel
play = Spielen
streak = Serie
settings = Optionen
back = Zurück
daily-best = Dein Rekord: { $result }
count-mods =
    { $count ->
        [one] { $count } Mod
       *[other] { $count } Mods
    }
variants-of = Varianten von { $game }
own-board = { $width }×{ $height }-Brett
own-goal = Ziel { $goal }
own-rules = eigenen Regeln
both = { $first } und { $second }
variants-with = Varianten von { $game }, mit { $rules }
home-variants = { $count } zum Spielen und Mixen
home-medals-to-win =
    { $count ->
        [one] { $count } Medaille zu holen
       *[other] { $count } Medaillen zu holen
    }
home-medals = { $won }/{ $count } Medaillen
medal-what-reach-before = Für Medaillen zählt, was du vor Rückgängig, Tipp oder Autoplay erreichst.
began-from-board-its = Das Startbrett dieser Partie ist nicht aufgezeichnet, daher hat sie keinen Code.
whoever-plays-code-gets = Wer diesen Code spielt, hat dieselben Regeln und denselben Start.
copy-the-code = Code kopieren
code-copied = Code kopiert
play-a-code = Code spielen
code = Code
paste-and-play = Einfügen und los
game-codes = Spielcodes
everyone-gets-same-game = Heute spielen alle dasselbe Spiel.
late-game-earns-medal = Nachholen bringt eine Medaille, aber keine Serie.
continue = Fortsetzen
copy-result = Ergebnis kopieren
longest = Längste
played = Gespielt
classic = Klassisch
no-mods = Keine Mods
not-rated = Unbewertet
other-games = Andere Spiele
variants = Varianten
add-variant-game-drop = Neue Varianten oder Spiele ziehst du einfach in dieses Fenster.
play-again = Neues Spiel
this-game-is-over = Diese Partie ist vorbei
quit = Beenden
today = Heute
controls = Steuerung
on-the-board = Auf dem Brett
new-kind = Eine neue Kachelart: { $kind }.
invitation = Spiel dieselbe Partie: { $code }
verdict-under-par = Gold: { $count } unter Par!
verdict-silver = Silber. Gold gibt es für { $moves }.
verdict-bronze = Bronze. Silber gibt es für höchstens { $moves }.
hint-withheld = Hier gibt es keinen Tipp: Er würde Verborgenes verraten.
hint-choose = Tipp: Wähle { $option }
hint-move = Tipp: { $direction }
hint-click = Tipp: Klick aufs markierte Feld
hint-right-click = Tipp: Rechtsklick aufs markierte Feld
hint-drag = Tipp: Ziehe von 1 nach 2
hint-path = Tipp: Ziehe einen Pfad von 1 bis { $last }
hint-use = Tipp: Nutze „{ $action }“
hint-use-on =
    { $count ->
        [one] Tipp: Nutze „{ $action }“ auf dem markierten Feld
       *[other] Tipp: Nutze „{ $action }“ auf den markierten Feldern
    }
lesson-hex = Wische in sechs Richtungen oder schiebe mit { $top }, { $middle } und { $bottom }.
way-named = { $directions } mit { $keys }
way-arrows = mit den Pfeiltasten
way-keys = mit { $keys }
way-diagonal = diagonal mit { $keys }
way-and = { $first } sowie { $second }
lesson-slide = Schiebe { $ways }.
lesson-cursor = { $key } setzt einen Cursor aufs Brett.
lesson-two-keys = Oder nimm die Pfeiltasten mit { $key } und { $other }.
lesson-one-key = Oder nimm die Pfeiltasten und { $key }.
prompt-back = { $key }: wieder ziehen
prompt-sideways = Drücke jetzt Links oder Rechts: { $directions }.
prompt-upright = Drücke jetzt Hoch oder Runter: { $directions }.
prompt-path = { $action }: Ziehe von Nachbar zu Nachbar und lass am Ende los.
prompt-drop = { $action }: Lass auf einem markierten Feld los.
task-cell-of = Wähle Feld { $number } von { $count }
prompt-pick = { $action }: { $task }. Abbrechen mit { $key }.
new-rule = Neue Regel: { $name }
restart-undo = { $key } holt die letzte Partie zurück
a-restart = ein Neustart
reload-postponed = Ein Mod wurde geändert. Diese Partie behält die alten Regeln, { $key } beginnt eine mit den neuen.
reload-new-game = Der neue Code passt nicht zum Brett, daher beginnt eine neue Partie. Die alte ist im Verlauf.
rules = Regeln
replay = Ansehen
share = Teilen
copied-games-code = Kopiert, samt Spielcode
arrows-press-up-down = Mit Pfeiltasten: erst Hoch oder Runter, dann Links oder Rechts.
swipe-press-two-arrows = Oder wische, oder drücke zwei Pfeile zugleich.
click = Klick
right-click-or-hold = Rechtsklick oder halten
drag = Ziehen
drag-a-path = Pfad ziehen
position-copied = Stellung kopiert
question-waiting-click-board = Eine Frage ist offen. Klicke aufs Brett oder drücke Enter.
go-on-arrows-finish = Weiter mit den Pfeiltasten, fertig mit Enter
pick-neighbour-last-cell = Wähle ein Nachbarfeld, zum Abschluss erneut das letzte
pick-the-other-cell = Wähle das zweite Feld
pick-a-cell = Wähle ein Feld
a-right-click = Rechtsklick
point-at-card-read = Zeige auf eine Karte, um sie zu lesen.
look-at-the-board = Brett ansehen
you-had-help = Du hattest Hilfe.
solve-without-help-medal = Eine Medaille gibt es nur ohne Hilfe.
gold-right-on-par = Gold: genau Par!
new-rules = Neue Regeln
got-it = Alles klar
beside-the-board = Neben dem Brett
move-arrows-on-board = Ziehe mit den Pfeiltasten oder auf dem Brett mit Maus oder Finger.
start-again = Neu anfangen
all-the-keys = Alle Tasten
rules-have-no-undo = Bei diesen Regeln gibt es kein Zurück
undo-stops-where-rules = Rückgängig endet dort, wo Regeln oder Konsole die Partie geändert haben
back-in-game-before = Zurück in der Partie vor dem Neustart
mods-reloaded = Mods neu geladen
play-on-from-here = Ab hier spielen
speed = Tempo
fact-par = Par { $par }
fact-best = Rekord { $best }
mix-in-play = Aktiv: { $mods }
goal-fits = { $goal } passt zum Brett. Als Ziel nehmen
mods-with-size = Mods (setzen das Brett auf { $width }×{ $height })
goal = Ziel
pointer-swipe = Wische über das 2048-Brett.
standing-best = Rekord { $best }
standing-new = Neu
top-ten-note = Wähle eine Partie zum Ansehen. * mit Hilfe: Rückgängig, Tipp oder Neuladen. Dein Rekord ohne Hilfe: { $best }. Partien der KI stehen nur im Verlauf.
medal-won = { $medal }-Medaille!
rules-2048 = Schiebe die Kacheln. Treffen sich gleiche Zahlen, verschmelzen sie zu ihrer Summe. Nach jedem Zug kommt eine neue Kachel. Geht kein Zug mehr, ist Schluss. Halte deine höchste Kachel am besten in einer Ecke.
rules-here = Hier gilt: { $rules }
goal-take = Ziel auf { $goal }
goal-too-high = Dieses Brett ist zu klein für { $goal }. Als Ziel passt { $fitting }.
autoplay-keys = Autoplay: { $speed } – langsamer mit { $slower }, schneller mit { $faster }.
size-by-mod = { $name } bestimmt die Brettgröße.
streak-days = { $count } Tage in Folge!
old-best = Dein alter Rekord: { $best }.
your-best-is = Dein Rekord: { $best }.
medal-earned = { $medal }!
medal-takes = { $medal } gibt es für { $mark }.
rank-among = { $rank }. von { $count }
level-number = Level { $number }
aim-higher = { $goal } geschafft. Da geht noch mehr
aim-reach = Erreiche die { $goal }
medal-at = { $medal }: { $mark }
medal-within = { $medal }: max. { $mark }
level-among = Level { $number }/{ $count }
first-lesson-arrows = Schiebe die Kacheln mit den Pfeiltasten oder wische. Gleiche verschmelzen.
first-lesson-keys = Schiebe die Kacheln mit { $keys } oder wische. Gleiche verschmelzen.
first-lesson-swipe = Wische, um die Kacheln zu schieben. Gleiche verschmelzen.
no-solution-from-here = Von hier aus unlösbar. Nimm Züge zurück oder starte neu.
solved-with-help = mit Hilfe gelöst
start-from-one-switch = Starte mit einer Vorlage oder schalte unten Mods ein.
board = Brett
shape = Form
squares = Quadrate
hexagons = Sechsecke
slide-tiles-merge-equal = Schiebe Kacheln und verschmilz gleiche Zahlen.
autoplay = Autoplay
mix = Mixen
options = Anpassen
new-game = Neues Spiel
new-game-short = Neu
top-ten = Top 10
no-best-yet = Noch kein Rekord
score = Punkte
best = Rekord
top-tile = Top-Kachel
highest-scores = Meiste Punkte
win-without-help-result = Gewinne ohne Hilfe, dann steht das Ergebnis hier.
no-games-yet-under = Noch keine Partien mit diesen Regeln.
recent-scores = Letzte Ergebnisse
win-rate = Siegquote
looking-for-a-hint = Tipp wird gesucht…
out-of-reach = Unerreichbar
no-thanks = Nein, danke
now-playing-own-rules = Jetzt gelten deine Regeln. Die andere Partie ist gespeichert.
every-size-keeps-its = Jede Größe hat ihren Spielstand und ihre Rekorde.
autoplay-speed = Autoplay-Tempo
map-in-config-sets = Die Karte in deiner Konfiguration bestimmt die Größe.
you-win = Gewonnen!
game-over = Spiel vorbei
day-1-streak = Tag 1 einer Serie
ai-played-so-not = Die KI hat gespielt, das zählt nicht als dein Ergebnis.
can-keep-going-higher = Du kannst weiterspielen und mehr Punkte holen.
result-beat = Das gilt es nun zu schlagen.
medals-count-up-first = Medaillen zählen bis zum ersten Rückgängig oder Tipp.
rank-helped = Rang mit Hilfe
rank = Rang
all-levels = Alle Level
keep-going = Weiterspielen
its-mod-decides-what = Der Mod bestimmt das Ziel
home-has-daily-game = Im Menü warten Tagesspiel, Varianten, Challenges und weitere Spiele.
levels-solved = { $solved }/{ $count } gelöst
medals-held = { $count }× { $medal }
brush-wall = Wand
brush-floor = Boden
brush-goal = Ziel
brush-box = Kiste
brush-player = Figur
solvable-shortest =
    { $count ->
        [one] Lösbar: Der Löser braucht { $count } Zug, kürzer geht es nicht.
       *[other] Lösbar: Der Löser braucht { $count } Züge, kürzer geht es nicht.
    }
solvable-maybe =
    { $count ->
        [one] Lösbar: Der Löser braucht { $count } Zug, vielleicht geht es kürzer.
       *[other] Lösbar: Der Löser braucht { $count } Züge, vielleicht geht es kürzer.
    }
not-playable = Noch nicht spielbar: { $why }.
editor-new = Neu
solver-cannot = Diese Stellung ist nichts für den Löser: { $why }
fact-author = von { $author }
pointer-sokoban = In Sokoban läufst du per Klick zu einem Feld. Bewege Kisten per Ziehen oder klicke erst die Kiste, dann ein Feld an. Das Mausrad zoomt.
rules-sokoban = Schiebe jede Kiste auf ein Ziel. Du kannst immer nur eine schieben und nie ziehen.
undo-the-push = { $key } nimmt den Schub zurück.
solver-searching = Suche… { $count } Stellungen
solver-failed = Fehler im Löser: { $why }
pushes = Schübe
boxes = Kisten
goals = Ziele
level-copied = Level kopiert
level-broken = Dieses Level ist defekt: { $why }
title = Titel
author = Autor
pack = Paket
saving-adds-level-pack = Speichern legt das Level in dein eigenes Paket dieses Namens.
details = Details
solvable = Lösbar?
is-it-solvable = Ist es lösbar?
test-play = Testen
save-as-new = Neu speichern
save = Speichern
ready-play-right-mouse = Spielbereit. Die rechte Maustaste radiert.
level-editor = Level-Editor
under-rules-only-next = Bei diesen Regeln wird nur der nächste Schritt verraten
hint-wait-clock = Tipp: Warte auf die Uhr
solution = Lösung
all-packs = Alle Pakete
new-puzzle = Neues Rätsel
editor = Editor
sokoban-title = Sokoban
push-every-box-onto = Schiebe jede Kiste auf ein Ziel.
level-packs = Levelpakete
solve-it-for-me = Für mich lösen
edit-this-level = Level bearbeiten
copy-position = Stellung kopieren
copy-moves = Züge kopieren
paste = Einfügen
sokoban-mods = Sokoban-Mods
mark-boxes-are-stuck = Blockierte Kisten markieren
add-pack-drop-its = Neue Pakete ziehst du als Datei oder Ordner in dieses Fenster.
box-cannot-be-pushed = Dorthin lässt sich die Kiste nicht schieben
no-way-square = Zu diesem Feld führt kein Weg
solve-level-without-solvers = Schaffe das Level ohne den Löser, dann steht das Ergebnis hier.
fewest-pushes = Wenigste Schübe
making-a-puzzle = Rätsel wird erstellt…
box-can-no-longer = Eine Kiste kann kein Ziel mehr erreichen.
no-solution-from-position = Diese Stellung ist unlösbar
solver-found-no-solution = Der Löser hat für diese Stellung keine Lösung gefunden
solver-found-no-solution-within = Der Löser hat in einer Minute keine Lösung gefunden
solver-ran-out-memory = Dem Löser ging der Speicher aus
chart-key = Jeder Balken ist eine beendete Partie, gemessen an deinem Rekord mit ihren Regeln oder am Gold des Tagesspiels. Ein Stern zeigt einen neuen Rekord. KI-Partien zählen nicht.
games-won = { $games } · { $won } gewonnen · { $last }
chart-best = Top
chart-half = halb
won-in =
    { $count ->
        [one] in { $count } Zug
       *[other] in { $count } Zügen
    }
outcome-won = gewonnen
outcome-lost = verloren
outcome-unfinished = offen
outcome-autoplay = { $outcome }, Autoplay
outcome-assisted = { $outcome }, mit Hilfe
replay-of = Wiedergabe: { $game }
replay-play = Abspielen
replay-pause = Pause
replay-start = Anfang
replay-end = Ende
replay-step = Zug vor
replay-step-back = Zug zurück
result = { $points }, { $moves }
result-with-help = { $result }, mit Hilfe
result-by-ai = { $result }, von der KI gespielt
result-top-tile = Top-Kachel { $tile }
result-tries =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
result-streak =
    { $count ->
        [one] { $count } Tag in Folge
       *[other] { $count } Tage in Folge
    }
wins = Siege
levels-solved-short = Gelöste Level
your-scores = Deine Ergebnisse
progress = Fortschritt
your-best = Deine Rekorde
finish-daily-game-two = Beende ein Tagesspiel oder zwei Partien mit gleichen Regeln.
no-games-yet = Noch keine Partien.
choose-game-watch-play = Wähle eine Partie zum Ansehen oder Weiterspielen.
imported =
    { $count ->
        [one] { $count } Datei importiert
       *[other] { $count } Dateien importiert
    }
add-mod-in = Neue Mods ziehst du in dieses Fenster oder legst sie in { $folder }
add-mod = Neue Mods ziehst du einfach in dieses Fenster
mod-switched-off = Ausgeschaltet: { $mods }
mod-conflicts = Unvereinbar mit { $mods }
mod-needed = Aktiv, da nötig für { $mods }
place-among = { $place } von { $count }
load-order = Ladefolge
ai-has-studied-rules = Die KI hat diese Regeln trainiert.
cancel = Abbrechen
rate-the-difficulty = Schwierigkeit messen
study-these-rules = Regeln trainieren
the-ai-is-playing = Die KI spielt…
ai-plays-against-itself = Die KI spielt eine Minute gegen sich selbst…
ai-has-studied-rules-hints = Die KI hat diese Regeln trainiert. Tipps und Autoplay nutzen das Gelernte.
ai-has-studied-rules-but = Die KI hat diese Regeln trainiert, spielt aber noch nicht besser. Die Tipps bleiben daher, wie sie waren. Das nächste Training setzt hier an.
keys-how = Wähle eine Zeile und drücke eine Taste, um sie hinzuzufügen oder zu entfernen.
keys-cells = Zwei Pfeiltasten zugleich ergeben eine Diagonale. Wird direkt auf den Feldern gespielt, holt Enter den Cursor, und langes Drücken ist ein Rechtsklick.
keys-gamepad = Gamepad: Stick oder Steuerkreuz bewegt, B ist Rückgängig, X Vorwärts, Y Tipp. Die Schultertasten führen zu den Buttons, Start ins Menü. Am Cursor ist A Klick und X Rechtsklick. Die Trigger sind die eigenen Richtungen eines Mods.
keys-pointer = Maus und Touch: { $help }
keys-taken = { $key } gehört nicht mehr zu „{ $command }“
use-the-default-keys = Tasten zurücksetzen
every-game = Alle Spiele
press-a-key = Taste drücken…
settings-file = Dies und mehr steht in { $file }
pace-none = aus
pace-fast = schnell
pace-normal = normal
pace-slow = langsam
language = Sprache
language-auto = Automatisch ({ $language })
interface-size = Größe von Text und Buttons
theme-follows-desktop = Hell oder dunkel wie das System
theme-try = Wähle ein Design, oder zeige zum Testen darauf.
theme-pair = Hell: { $light }. Dunkel: { $dark }.
installed-language = Die Sprache { $language } ist installiert
theme-classic = Klassisch
theme-dark = Dunkel
theme-high-contrast = Hoher Kontrast
theme-colorblind = Farbenblind
theme-spectrum = Spektrum
theme-paper = Papier
theme-terminal = Terminal
theme-candy = Bonbon
theme-neon = Neon
theme-ocean = Ozean
theme-moon = Mond
theme-marble = Marmor
theme = Design
sparks-shaking-and-flashes = Funken, Wackeln und Blitze
fullscreen = Vollbild
change-the-keys = Tasten ändern
animation = Animation
volume = Lautstärke
mute = Stumm
custom = individuell
settings-cleared =
    { $count ->
        [one] { $count } Einstellung aus der Konfiguration entfernt
       *[other] { $count } Einstellungen aus der Konfiguration entfernt
    }
rules-kept = Deine bisherigen Regeln liegen in { $file }
installed-game = Das Spiel { $id } ist installiert
installed-mod = Der Mod { $id } ist installiert und eingeschaltet
console-help = Lua für diese Partie. Probier game.moves oder mod.state.
no-mods-were-found = Keine Mods gefunden, die zusammenpassen
clear-settings = Entfernen
less = Weniger
more = Mehr
copy = Kopieren
dismiss = Schließen
error-copied = Fehler kopiert
no-code-play-copy = Kein Code zum Spielen da. Kopiere erst einen.
codes-game-earlier-ones = Das ist die Partie zum Code. Deine früheren sind im Verlauf.
sound-on = Ton an
sound-off = Ton aus
broken = defekt
said-bronze = Bronze
said-silver = Silber
said-gold = Gold
said-trivial = Kinderleicht
said-easy = Leicht
said-medium = Mittel
said-moderate = Mittel
said-hard = Schwer
said-very-hard = Sehr schwer
said-rising = Steigend
said-too-long-to-rate = Zu lang zum Messen
said-no-win-found = Kein Sieg gefunden
said-rating = { $verdict }. { $ai }, { $greedy } und { $random }.
said-rating-ai = Eine schnelle KI
said-rating-greedy = die Gier-Taktik
said-rating-random = der Zufall
said-rating-won = { $who } gewann { $wins } von { $games }
said-rating-unfinished = { $who } beendete keine Partie rechtzeitig
said-left = nach links
said-right = nach rechts
said-up = nach oben
said-down = nach unten
said-up-left = nach links oben
said-up-right = nach rechts oben
said-down-left = nach links unten
said-down-right = nach rechts unten
said-click = Klick
said-right-click = Rechtsklick
said-drag = Ziehen
said-path = Pfad
said-key-space = Leertaste
said-key-return = Enter
said-key-enter = Enter
said-key-escape = Esc
said-key-backspace = Rücktaste
said-key-tab = Tab
said-key-insert = Einfg
said-key-delete = Entf
said-key-home = Pos1
said-key-end = Ende
said-key-page-up = Bild auf
said-key-page-down = Bild ab
said-key-keypad = Num { $key }
said-key-ctrl = Strg+{ $key }
said-key-shift = Umschalt+{ $key }
said-key-alt = Alt+{ $key }
said-clash-other-key = „{ $loser }“ liegt auf { $key }, denn { $cause }
said-clash-no-key = „{ $loser }“ hat keine Taste, denn { $cause }
said-clash-taken = { $key } gehört zu „{ $winner }“
said-clash-absent = { $key } fehlt auf dieser Tastatur
said-over = die Partie ist vorbei
said-no-direction = diese Richtung gibt es hier nicht
said-question-open = eine Frage wartet auf Antwort
said-wall = eine Wand ist im Weg
said-wall-behind = hinter der Kiste ist eine Wand
said-box-behind = hinter der Kiste steht noch eine
said-vetoed = ein Mod verbietet diesen Zug
said-unavailable = diese Aktion ist nicht verfügbar
said-refused = diese Aktion geht dort nicht
said-too-long = die Partie hat das Limit von 10 Millionen Schritten erreicht
said-level-too-large = das Level überschreitet das Limit von { $count } Feldern pro Seite
said-level-symbol = `{ $symbol }` ist kein Sokoban-Zeichen
said-level-no-player = das Level hat keine Figur
said-level-players = das Level hat { $count } Figuren
said-level-no-boxes = das Level hat keine Kisten
said-level-unequal = das Level hat { $boxes }, aber { $goals }
said-level-open = die Figur kann bei { $place } die Karte verlassen
said-level-not-ready = das Level ist nicht fertig: { $why }
said-solver-cannot = das ist nichts für den Löser: { $why }
said-saved-as = Als Level { $number } in { $file } gespeichert
said-saved-over = Level { $number } in { $file } überschrieben
said-pack-name = ein Paketname darf nur Buchstaben, Ziffern, Leerzeichen, - und _ enthalten
said-cannot-paste = Einfügen aus der Zwischenablage geht nicht: { $why }
said-no-levels = keine Sokoban-Level in XSB, SOK, SLC oder JSON enthalten
said-added = { $count } Level als { $file } hinzugefügt
said-added-broken = { $count } Level ({ $broken } defekt) als { $file } hinzugefügt
said-code-mistyped = das ist kein Code, oder er ist vertippt oder unvollständig; kopiere ihn noch mal ganz
said-code-newer = dieser Code stammt aus einem neueren Tilewright; zum Spielen brauchst du ein Update
said-code-needs = dieser Code braucht einen Mod, der nicht installiert ist: { $mods }; bitte den Absender darum
said-code-differs = dieser Code stammt von einer anderen Version des Mods { $id }, die Partie wäre also nicht dieselbe; bitte den Absender um seine Version
said-code-own-mod = dein Mod `{ $id }` weicht vom mitgelieferten ab, den diese Partie nutzt
said-scores-rebuilt = Deine Ergebnisse wurden aus den Spielständen wiederhergestellt.
said-other-window = Diese Partie ist in einem anderen Fenster offen. Hier spielst du eine Kopie.
said-no-home = Nichts wird gespeichert: Der Benutzerordner fehlt. Setze TILEWRIGHT_HOME auf einen Ordner.
said-not-saved = Deine Partie ist noch nicht gespeichert, ein neuer Versuch läuft: { $why }
said-unused-settings = Ungenutzte Einstellungen („Entfernen“ löscht sie aus der Konfiguration):
said-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
said-boxes =
    { $count ->
        [one] { $count } Kiste
       *[other] { $count } Kisten
    }
said-goals =
    { $count ->
        [one] { $count } Ziel
       *[other] { $count } Ziele
    }
spoken-won = Du hast gewonnen.
spoken-over = Die Partie ist vorbei.
spoken-empty = leer
spoken-row = Reihe { $number }: { $cells }
spoken-place = Spalte { $column }, Reihe { $row }
spoken-player = Du stehst in { $place }
spoken-walls = Wände: { $directions }
spoken-boxes = Kisten: { $places }
spoken-goals = Freie Ziele: { $places }
page-workshop = Werkstatt
page-menu = Mehr
page-close = Schließen
page-game = Das Spiel. Mit den Pfeiltasten ziehst du, mit F6 verlässt du es.
page-share-game = Diese Partie teilen
page-open-file = Datei öffnen…
page-export = Alles exportieren
page-licences = Lizenzen
page-start-from = Vorlage…
page-your-mods = Deine Mods
page-new = Etwas Neues
page-new-mod = Ein Mod für 2048
page-new-sokoban = Ein Mod für Sokoban
page-new-game = Ein eigenes Spiel
page-copy-of = Eine Kopie von
page-file = Datei
page-add-file = Datei hinzufügen…
page-add-media = Bilder oder Klänge hinzufügen…
page-file-name = Name der neuen Datei, etwa rules.lua
page-bad-file-name = Dieser Name ist vergeben oder für eine Datei im Mod ungültig.
page-not-text = Das ist keine Textdatei. Zum Ersetzen ziehst du eine gleichnamige Datei hierher.
page-editor = Der Code. Mit Esc und dann Tab verlässt du ihn.
page-restart = Neustart
page-share = Teilen
page-download = Download
page-download-mod = Der Mod, für die Desktop-Version
page-download-page = Das Spiel, als eine HTML-Datei
page-rename = Diesen Mod umbenennen…
page-mod-name = Der neue Name, aus Buchstaben, Ziffern, - und _
page-delete = Diesen Mod löschen
page-delete-question = Diesen Mod und alle seine Dateien löschen?
page-no-faults = Keine Fehler. Das Spiel übernimmt Änderungen, während du tippst.
page-share-about = Wer diesen Link hat, kann es spielen. Der Link enthält alles Nötige.
page-share-long = Der Link ist lang, und manche Chat-Programme schneiden lange Links ab. Mit „Download“ bekommst du stattdessen eine Datei.
page-share-local = Diese Adresse funktioniert nur auf diesem Computer. Für andere legst du die Seite auf einen Server oder schickst die HTML-Datei, die du mit „Download“ bekommst.
page-copy = Kopieren
page-copied = Kopiert
page-paste = Text hier einfügen
page-guest = Aus einem Link:
page-keep = Installieren
page-remix = Kopie ändern
page-leave = Verlassen
page-storage-blocked = Dieser Browser lässt die Seite nichts speichern, beim Schließen geht also alles verloren. Mit „Alles exportieren“ sicherst du es.
page-storage-full = Der Speicher des Browsers ist voll oder gestört, daher ist dein letzter Spielstand noch nicht gespeichert. Mit „Alles exportieren“ sicherst du ihn.
page-too-large = Das überschreitet die Grenze von 1024 MB oder 5.000 Dateien.
page-crashed = Tilewright läuft nicht mehr. Deine Partie ist bis zum letzten Zug gespeichert: Lade die Seite neu, um weiterzuspielen.
named-daily = Tagesspiel { $date }: { $name }
named-challenge = Challenge: { $name }
named-level = Level { $number }
named-level-titled = Level { $number }: { $title }
named-goal = Ziel { $goal }
named-start = { $count } zu Beginn
named-new = { $count } neue pro Zug
named-spawn = andere neue Kacheln
named-merge = { $count } pro Fusion
named-slides = Zugweite { $count }
named-ends = endet am Ziel
named-no-undo = ohne Rückgängig
named-clock = { $count }-ms-Takt
named-directions = andere Richtungen
named-fewest = wenigste Züge
named-mod = { $name } ({ $settings })
named-setting = { $label }: { $value }
named-settings = { $label }: { $value }, { $others }
named-on = an
named-off = aus
named-hexagons =
    { $count ->
        [one] { $count } Sechseck
       *[other] { $count } Sechsecke
    }
named-cells =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
said-command-left = Links
said-command-right = Rechts
said-command-up = Hoch
said-command-down = Runter
said-command-up-left = Links hoch
said-command-up-right = Rechts hoch
said-command-down-left = Links runter
said-command-down-right = Rechts runter
said-command-click = Klick am Cursor
said-command-right-click = Rechtsklick am Cursor
said-command-undo = Rückgängig
said-command-redo = Vorwärts
said-command-restart = Neues Spiel oder Level-Neustart
said-command-hint = Tipp
said-command-autoplay = Autoplay oder Lösung zeigen
said-command-faster = Schneller
said-command-slower = Langsamer
said-command-variants = Varianten oder Mods des Spiels
said-command-menu = Menü oder zurück
said-command-help = Tasten
said-command-rules = Regeln dieses Spiels
said-command-console = Lua-Konsole
said-command-mute = Stumm
said-command-fullscreen = Vollbild
said-command-quit = Beenden
said-command-copy = Stellung oder Fehler kopieren
said-command-copy-moves = Züge kopieren
said-command-paste = Code, Level oder Züge einfügen
said-command-undo-push = Sokoban: Schub rückgängig
said-command-redo-push = Sokoban: Schub wiederholen
said-command-next-level = Nächstes Level
said-command-previous-level = Vorheriges Level
said-command-levels = Levelauswahl
contest-challenge-pocket = Westentasche
contest-challenge-pocket-description = Neun Felder und kein Platz für Fehler.
contest-challenge-long-chain = Lange Kette
contest-challenge-long-chain-description = Jeder Zug einer Serie hebt den Multiplikator um 0,5.
contest-challenge-corridor = Korridor
contest-challenge-corridor-description = Zwei Reihen. 64 bringt einen Hammer, 128 einen Tausch.
contest-challenge-pillars = Säulen
contest-challenge-pillars-description = Drei Wände kürzen die Reihen. Serien lohnen sich.
contest-challenge-one-minute = Eine Minute
contest-challenge-one-minute-description = 60 Sekunden. Jede Serie vervielfacht die Punkte.
contest-challenge-landslide = Erdrutsch
contest-challenge-landslide-description = Alles fällt, auf nur drei Feldern Breite.
contest-challenge-minefield = Minenfeld
contest-challenge-minefield-description = Viele Bomben auf schmalem Brett.
contest-challenge-golden-ratio = Goldener Schnitt
contest-challenge-golden-ratio-description = Fibonacci-Zahlen auf neun Feldern, mit Serien.
contest-challenge-jokers-wild = Joker sticht
contest-challenge-jokers-wild-description = Neun Felder. Jede 20. neue Kachel ist ein Joker.
contest-challenge-blackout = Stromausfall
contest-challenge-blackout-description = Lösche alle Lampen mit möglichst wenigen Klicks.
contest-challenge-small-hive = Kleine Wabe
contest-challenge-small-hive-description = Sieben Sechsecke, sechs Richtungen und Serien.
contest-challenge-three-walls = Threes im Hof
contest-challenge-three-walls-description = Threes mit einer Wand im Weg.
contest-challenge-half-life = Halbwertszeit
contest-challenge-half-life-description = Zwölf Felder. Verschmilz die Kacheln, ehe sie zerfallen.
contest-challenge-roundabout = Kreisverkehr
contest-challenge-roundabout-description = Immer im Kreis, mit zwei Wänden auf der Fahrbahn.
contest-challenge-sugar-cube = Würfelzucker
contest-challenge-sugar-cube-description = Zwei Ebenen, je zwei mal zwei. Denk in die Tiefe.
contest-challenge-three-of-a-kind = Dreierpasch
contest-challenge-three-of-a-kind-description = Drillinge, mit Werkzeug zum Aufreihen.
contest-challenge-lottery = Lotterie
contest-challenge-lottery-description = Alles kann kommen. Große Fusionen bringen Werkzeug.
contest-challenge-beeline = Flotte Biene
contest-challenge-beeline-description = 45 Sekunden auf der Wabe. Serien lohnen sich.
contest-challenge-rockfall = Steinschlag
contest-challenge-rockfall-description = Kacheln fallen und stapeln sich auf zwei Wänden.
contest-challenge-short-fuse = Kurze Lunte
contest-challenge-short-fuse-description = 90 Sekunden zwischen Bomben, die nicht warten.
contest-challenge-downpour = Wolkenbruch
contest-challenge-downpour-description = Zwei Kacheln pro Zug, und sie fallen.
contest-challenge-spite = Schikane
contest-challenge-spite-description = Jede Kachel landet, wo es wehtut. Du hast einen Hammer.
contest-challenge-sheer-face = Steilwand
contest-challenge-sheer-face-description = Der steilste Aufstieg, mit fünf Relikten zur Wahl.
contest-challenge-nightmare = Albtraum
contest-challenge-nightmare-description = Fiese Kacheln, eine Wand und Zerfall.
contest-daily-mon-1 = Mini-Montag
contest-daily-mon-1-description = Normale Regeln auf neun Feldern.
contest-daily-tue-1 = Zwei Wände
contest-daily-tue-1-description = Zwei Wände teilen Reihen und Spalten.
contest-daily-wed-1 = Kleines Threes
contest-daily-wed-1-description = Kacheln ziehen ein Feld, und 1 und 2 ergibt 3.
contest-daily-thu-1 = Freier Fall
contest-daily-thu-1-description = Nach jedem Zug fallen die Kacheln.
contest-daily-fri-1 = Feuerwerk
contest-daily-fri-1-description = Bomben sprengen ihre Nachbarn. Serien lohnen sich.
contest-daily-sat-1 = Wundertüte
contest-daily-sat-1-description = Neue Kacheln reichen von 2 bis 128.
contest-daily-sun-1 = Sonntagsschikane
contest-daily-sun-1-description = Jede neue Kachel landet, wo sie am meisten stört.
contest-daily-mon-2 = Glückssträhne
contest-daily-mon-2-description = Neun Felder. Fusionen in Serie vervielfachen die Punkte.
contest-daily-tue-2 = Werkzeugkiste
contest-daily-tue-2-description = Zwei Reihen. Große Fusionen bringen Hammer und Tausch.
contest-daily-wed-2 = Spirale
contest-daily-wed-2-description = Nachbarn in der Fibonacci-Folge verschmelzen.
contest-daily-thu-2 = Weg ist weg
contest-daily-thu-2-description = Manche Kacheln zerfallen ohne rechtzeitige Fusion.
contest-daily-fri-2 = Wilder Freitag
contest-daily-fri-2-description = Joker und Verdoppler auf neun Feldern.
contest-daily-sat-2 = Aller guten Dinge
contest-daily-sat-2-description = Erst drei gleiche Kacheln verschmelzen.
contest-daily-sun-2 = Doppelter Ärger
contest-daily-sun-2-description = Zwei neue Kacheln pro Zug und eine Wand im Weg.
contest-preset-pocket-description = Neun Felder, eine Partie in zwei Minuten.
contest-preset-roomy = Geräumig
contest-preset-roomy-description = Fünf mal fünf, mit Platz zum Durchatmen.
contest-preset-arcade = Arcade
contest-preset-arcade-description = Serien, Bomben, Hammer und Tausch.
contest-preset-beehive = Bienenstock
contest-preset-beehive-description = Sechsecke mit Jokern und Serien.
contest-preset-avalanche = Lawine
contest-preset-avalanche-description = Ein hohes Brett: Kacheln fallen an einer Wand vorbei.
contest-preset-cruel = Gnadenlos
contest-preset-cruel-description = Fiese Kacheln, die auch noch zerfallen.
pack-first-steps = Erste Schritte
pack-first-steps-description = Zehn kleine Level, jedes zeigt dir einen Kniff.
pack-first-steps-1 = Schieben
pack-first-steps-1-hint = Lauf gegen die Kiste, um sie aufs Ziel zu schieben.
pack-first-steps-2 = Um die Ecke
pack-first-steps-2-hint = Eine Kiste bewegt sich nur von dir weg. Geh um sie herum, um die Richtung zu ändern.
pack-first-steps-3 = Kein Zurück
pack-first-steps-3-hint = Ziehen geht nicht: Eine Kiste an der Wand bleibt an der Wand. Schiebe von der anderen Seite. Fehler kannst du rückgängig machen.
pack-first-steps-4 = Der Reihe nach
pack-first-steps-4-hint = Zwei Kisten hintereinander sind zu schwer. Schiebe erst eine zur Seite.
pack-first-steps-5 = Hinten zuerst
pack-first-steps-5-hint = Eine Kiste auf dem vorderen Ziel wäre im Weg. Besetze erst das hintere.
pack-first-steps-6 = Der lange Weg
pack-first-steps-6-hint = Die Kiste versperrt den Gang. Finde einen anderen Weg hinter sie.
pack-first-steps-7 = Wendeplatz
pack-first-steps-7-hint = Manchmal muss eine Kiste erst vom Ziel weg, damit du hinter sie kommst.
pack-first-steps-8 = Zu früh gefreut
pack-first-steps-8-hint = Auch eine Kiste auf einem Ziel muss manchmal noch weiter.
pack-first-steps-9 = Abstand halten
pack-first-steps-9-hint = Zwei Kisten nebeneinander an der Wand sitzen für immer fest. Schiebe die eine weg, bevor die andere kommt.
pack-first-steps-10 = Einparken
pack-first-steps-10-hint = Die Kisten blockieren sich. Parke eine dort, wo du sie später abholen kannst.
pack-easy = Leicht
pack-easy-description = Zwanzig kurze Rätsel zum Aufwärmen.
pack-medium = Mittel
pack-medium-description = Zwanzig Rätsel, die etwas Planung brauchen.
pack-hard = Schwer
pack-hard-description = Zwanzig Rätsel, die kaum Fehler verzeihen.

### Model-translated from en.ftl. Corrections are welcome: see docs/languages.md.

language-name = Français
thousands-separator = { "\u202F" }
count-moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
count-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
count-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
count-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
time-hours = { $hours } h { $minutes }
ago-now = à l’instant
ago-minutes = il y a { $count } min
ago-hours =
    { $count ->
        [one] il y a { $count } heure
       *[other] il y a { $count } heures
    }
ago-days =
    { $count ->
        [one] il y a { $count } jour
       *[other] il y a { $count } jours
    }
speed-flat-out = à fond
speed-steps = { $speed } par seconde
month =
    { $number ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
weekday =
    { $number ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[7] Dimanche
    }
weekday-short =
    { $number ->
        [1] Lun
        [2] Mar
        [3] Mer
        [4] Jeu
        [5] Ven
        [6] Sam
       *[7] Dim
    }
labelled = { $label } : { $text }
either = { $first } ou { $second }
list-separator = { ", " }
date-day =
    { $day ->
        [1] { $weekday } { $day }er { $month }
       *[other] { $weekday } { $day } { $month }
    }
date-month = { $month } { $year }
moves = Coups
hint = Indice
width = Largeur
height = Hauteur
undo = Annuler
redo = Rétablir
stop = Arrêter
mods = Mods
best-results = Meilleurs résultats
fewest-moves = Le moins de coups
choose-result-watch = Choisissez un résultat à revoir.
how-to-play = Comment jouer
moves-copied = Coups copiés
restart = Relancer
levels = Niveaux
assisted = avec aide
next-level = Niveau suivant
try-again = Réessayer
par = Par
time = Temps
solved = Résolu !
not-solved = Non résolu
new-best = Record battu !
surprise-me = Au hasard
back-to-classic = Retour au classique
past-games = Historique
mix-your-own = Mix perso
scores = Scores
games = Jeux
games-played = Parties
result-copied = Résultat copié
daily = Partie du jour
home = Accueil
keys = Touches
challenges = Défis
this-game = Partie en cours
keys-this-game = Ce jeu
play = Jouer
streak = Série
settings = Réglages
back = Retour
daily-best = Votre record : { $result }
count-mods =
    { $count ->
        [one] { $count } mod
       *[other] { $count } mods
    }
variants-of = Variantes de { $game }
own-board = plateau { $width }×{ $height }
own-goal = objectif { $goal }
own-rules = règles perso
both = { $first } et { $second }
variants-with = Variantes de { $game }, avec vos réglages : { $rules }
home-variants = { $count } à tester et mixer
home-medals-to-win =
    { $count ->
        [one] { $count } médaille à gagner
       *[other] { $count } médailles à gagner
    }
home-medals = { $won }/{ $count } médailles
medal-what-reach-before = La médaille récompense le résultat atteint sans annulation, indice ni jeu auto.
began-from-board-its = Son plateau de départ n’a pas été enregistré : elle n’a donc pas de code.
whoever-plays-code-gets = Ce code donne à tous les mêmes règles et le même départ.
copy-the-code = Copier le code
code-copied = Code copié
play-a-code = Jouer un code
code = Code
paste-and-play = Coller et jouer
game-codes = Codes de partie
everyone-gets-same-game = Aujourd’hui, la même partie pour tous.
late-game-earns-medal = En retard, la médaille compte, mais pas la série.
continue = Continuer
copy-result = Copier le résultat
longest = Série max
played = Joués
classic = Classique
no-mods = Aucun mod
not-rated = Non évalué
other-games = Autres jeux
variants = Variantes
add-variant-game-drop = Pour ajouter un jeu ou une variante, déposez son fichier ici.
play-again = Rejouer
this-game-is-over = Partie terminée
quit = Quitter
today = Aujourd’hui
controls = Commandes
on-the-board = Sur le plateau
new-kind = Nouveau type de tuile : { $kind }.
invitation = Jouez la même partie : { $code }
verdict-under-par = Or : { $count } sous le par !
verdict-silver = Argent. Pour l’or : { $moves }.
verdict-bronze = Bronze. Pour l’argent : { $moves } au plus.
hint-withheld = Pas d’indice ici : il dévoilerait ce qui est caché.
hint-choose = Indice : choisissez { $option }
hint-move = Indice : { $direction }
hint-click = Indice : clic sur la case marquée
hint-right-click = Indice : clic droit sur la case marquée
hint-drag = Indice : glissez de 1 à 2
hint-path = Indice : tracez un chemin de 1 à { $last }
hint-use = Indice : utilisez « { $action } »
hint-use-on =
    { $count ->
        [one] Indice : « { $action } » sur la case marquée
       *[other] Indice : « { $action } » sur les cases marquées
    }
lesson-hex = Balayez dans six directions, ou utilisez { $top }, { $middle } et { $bottom }.
way-named = { $directions } avec { $keys }
way-arrows = avec les flèches
way-keys = avec { $keys }
way-diagonal = en diagonale avec { $keys }
way-and = { $first }, et { $second }
lesson-slide = Glissez { $ways }.
lesson-cursor = { $key } affiche un curseur sur le plateau.
lesson-two-keys = Ou utilisez les flèches, avec { $key } et { $other }.
lesson-one-key = Ou utilisez les flèches et { $key }.
prompt-back = { $key } : retour au jeu
prompt-sideways = Puis Gauche ou Droite, pour aller { $directions }.
prompt-upright = Puis Haut ou Bas, pour aller { $directions }.
prompt-path = { $action } : passez de case en case, puis relâchez.
prompt-drop = { $action } : relâchez sur une case marquée.
task-cell-of = choisissez la case { $number } sur { $count }
prompt-pick = { $action } : { $task }. { $key } pour annuler.
new-rule = Nouvelle règle : { $name }
restart-undo = { $key } ramène la partie précédente
a-restart = « Relancer »
reload-postponed = Un mod a changé. Cette partie garde ses règles ; { $key } en commence une avec les nouvelles.
reload-new-game = Le nouveau code ne convient pas au plateau : une autre partie commence. L’ancienne est dans l’historique.
rules = Règles
replay = Revoir
share = Partager
copied-games-code = Copié, avec le code de la partie
arrows-press-up-down = Avec les flèches : Haut ou Bas, puis Gauche ou Droite.
swipe-press-two-arrows = Ou balayez, ou combinez deux flèches.
click = Clic
right-click-or-hold = Clic droit ou appui long
drag = Glisser
drag-a-path = Tracer un chemin
position-copied = Position copiée
question-waiting-click-board = Une question attend : cliquez sur le plateau ou appuyez sur Entrée.
go-on-arrows-finish = continuez avec les flèches, validez avec Entrée
pick-neighbour-last-cell = choisissez une case voisine, ou la dernière pour finir
pick-the-other-cell = choisissez l’autre case
pick-a-cell = choisissez une case
a-right-click = Clic droit
point-at-card-read = Pointez une carte pour la lire.
look-at-the-board = Voir le plateau
you-had-help = Vous avez eu de l’aide.
solve-without-help-medal = Réussissez sans aide pour une médaille.
gold-right-on-par = Or : pile dans le par !
new-rules = Nouvelles règles
got-it = Compris
beside-the-board = À côté du plateau
move-arrows-on-board = Jouez avec les flèches, ou sur le plateau à la souris ou au doigt.
start-again = Recommencer
all-the-keys = Toutes les touches
rules-have-no-undo = Ces règles sont sans annulation
undo-stops-where-rules = L’annulation s’arrête là où les règles ou la console ont modifié la partie
back-in-game-before = Retour à la partie précédente
mods-reloaded = Mods rechargés
play-on-from-here = Reprendre ici
speed = Vitesse
fact-par = par { $par }
fact-best = record { $best }
mix-in-play = En jeu : { $mods }
goal-fits = Viser { $goal }, adapté à ce plateau
mods-with-size = Mods (plateau imposé : { $width }×{ $height })
goal = Objectif
pointer-swipe = balayez le plateau de 2048.
standing-best = Record : { $best }
standing-new = Nouveau
top-ten-note = Choisissez une partie pour la revoir. * avec aide : annulation, indice ou rechargement. Votre record sans aide : { $best }. Les parties de l’IA ne figurent que dans l’historique.
medal-won =
    { $medal ->
        [or] Médaille d’{ $medal } !
        [argent] Médaille d’{ $medal } !
       *[other] Médaille de { $medal } !
    }
rules-2048 = Faites glisser les tuiles. Deux nombres égaux qui se rencontrent fusionnent et s’additionnent, et une tuile apparaît après chaque coup. La partie finit quand plus rien ne bouge. Astuce : gardez votre plus grande tuile dans un coin.
rules-here = Ici : { $rules }
goal-take = Viser { $goal }
goal-too-high = Ce plateau est trop petit pour atteindre { $goal }. Un objectif de { $fitting } lui convient.
autoplay-keys = Jeu auto : { $speed }. { $slower } pour ralentir, { $faster } pour accélérer.
size-by-mod = { $name } fixe la taille du plateau.
streak-days = { $count } jours d’affilée !
old-best = Votre ancien record : { $best }.
your-best-is = Votre record : { $best }.
medal-earned = { $medal } !
medal-takes = { $medal } : il faut { $mark }.
rank-among =
    { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }er sur { $count }
       *[other] { $rank }e sur { $count }
    }
level-number = Niveau { $number }
aim-higher = { $goal } atteint. Visez plus haut
aim-reach = Atteignez la tuile { $goal }
medal-at = { $medal } à { $mark }
medal-within = { $medal } en { $mark } max
level-among = Niveau { $number }/{ $count }
first-lesson-arrows = Déplacez les tuiles avec les flèches, ou balayez. Les tuiles égales fusionnent.
first-lesson-keys = Déplacez les tuiles avec { $keys }, ou balayez. Les tuiles égales fusionnent.
first-lesson-swipe = Balayez pour jouer. Les tuiles égales fusionnent.
no-solution-from-here = Il n’y a plus de solution. Annulez ou relancez.
solved-with-help = résolu avec aide
start-from-one-switch = Partez d’un de ces mix, ou activez des mods ci-dessous.
board = Plateau
shape = Forme
squares = carrés
hexagons = hexagones
slide-tiles-merge-equal = Glissez les tuiles, fusionnez les nombres égaux.
autoplay = Jeu auto
mix = Mix
options = Options
new-game = Nouvelle partie
new-game-short = Nouveau
top-ten = Top 10
no-best-yet = Aucun record
score = Score
best = Record
top-tile = Tuile max
highest-scores = Meilleurs scores
win-without-help-result = Gagnez sans aide, et le résultat s’affichera ici.
no-games-yet-under = Aucune partie avec ces règles.
recent-scores = Scores récents
win-rate = Réussite
looking-for-a-hint = Recherche d’un indice…
out-of-reach = Hors de portée
no-thanks = Non merci
now-playing-own-rules = Place à vos règles. L’autre partie est enregistrée.
every-size-keeps-its = Chaque taille garde sa partie et ses scores.
autoplay-speed = Vitesse du jeu auto
map-in-config-sets = Le plan de votre config fixe la taille du plateau.
you-win = Victoire !
game-over = Fin de partie
day-1-streak = 1er jour d’une série
ai-played-so-not = L’IA a joué : ce score ne compte pas parmi les vôtres.
can-keep-going-higher = Vous pouvez continuer pour un meilleur score.
result-beat = Voilà le résultat à battre.
medals-count-up-first = Les médailles s’arrêtent au premier indice ou coup annulé.
rank-helped = Rang (aidé)
rank = Rang
all-levels = Tous les niveaux
keep-going = Poursuivre
its-mod-decides-what = Le mod décide de la victoire
home-has-daily-game = À l’accueil : partie du jour, variantes, défis et autres jeux.
levels-solved =
    { $solved ->
        [one] { $solved }/{ $count } résolu
       *[other] { $solved }/{ $count } résolus
    }
medals-held = { $count } en { $medal }
brush-wall = Mur
brush-floor = Sol
brush-goal = Cible
brush-box = Caisse
brush-player = Joueur
solvable-shortest =
    { $count ->
        [one] Faisable : le solveur a réussi en { $count } coup, le minimum.
       *[other] Faisable : le solveur a réussi en { $count } coups, le minimum.
    }
solvable-maybe =
    { $count ->
        [one] Faisable : le solveur a réussi en { $count } coup, peut-être pas le minimum.
       *[other] Faisable : le solveur a réussi en { $count } coups, peut-être pas le minimum.
    }
not-playable = Pas encore jouable : { $why }.
editor-new = Nouveau
solver-cannot = Le solveur ne peut pas traiter cette position : { $why }
fact-author = auteur : { $author }
pointer-sokoban = Dans Sokoban, cliquez sur une case pour y aller ; faites glisser une caisse, ou cliquez dessus puis sur une case. La molette zoome.
rules-sokoban = Poussez chaque caisse sur une cible. Une seule à la fois, et sans jamais tirer.
undo-the-push = { $key } annule la poussée.
solver-searching = Recherche… { $count } positions
solver-failed = Échec du solveur : { $why }
pushes = Poussées
boxes = Caisses
goals = Cibles
level-copied = Niveau copié
level-broken = Ce niveau est invalide : { $why }
title = Titre
author = Auteur
pack = Pack
saving-adds-level-pack = Le niveau sera enregistré dans le pack de ce nom, parmi vos propres niveaux.
details = Détails
solvable = Faisable ?
is-it-solvable = Est-ce faisable ?
test-play = Tester
save-as-new = Créer copie
save = Enregistrer
ready-play-right-mouse = Prêt à jouer. Le clic droit efface.
level-editor = Éditeur de niveaux
under-rules-only-next = Avec ces règles, seul le prochain coup peut être indiqué
hint-wait-clock = Indice : laissez filer le temps
solution = Solution
all-packs = Tous les packs
new-puzzle = Générer
editor = Éditeur
sokoban-title = Sokoban
push-every-box-onto = Poussez les caisses sur les cibles.
level-packs = Packs de niveaux
solve-it-for-me = Résoudre pour moi
edit-this-level = Modifier ce niveau
copy-position = Copier la position
copy-moves = Copier les coups
paste = Coller
sokoban-mods = Mods de Sokoban
mark-boxes-are-stuck = Signaler les caisses coincées
add-pack-drop-its = Pour ajouter un pack, déposez ici son fichier ou dossier.
box-cannot-be-pushed = Impossible d’y pousser la caisse
no-way-square = Aucun chemin ne mène à cette case
solve-level-without-solvers = Résolvez ce niveau sans le solveur, et le résultat s’affichera ici.
fewest-pushes = Le moins de poussées
making-a-puzzle = Création d’un puzzle…
box-can-no-longer = Une caisse n’atteindra plus de cible.
no-solution-from-position = Cette position n’a pas de solution
solver-found-no-solution = Le solveur n’a pas trouvé de solution à cette position
solver-found-no-solution-within = Le solveur n’a pas trouvé de solution en une minute
solver-ran-out-memory = Le solveur a manqué de mémoire
chart-key = Chaque barre compare une partie finie à votre record avec ces règles, ou à l’or d’une partie du jour. Une étoile marque un record battu. Les parties de l’IA sont exclues.
games-won =
    { $won ->
        [one] { $games } · { $won } gagnée · { $last }
       *[other] { $games } · { $won } gagnées · { $last }
    }
chart-best = record
chart-half = moitié
won-in =
    { $count ->
        [one] en { $count } coup
       *[other] en { $count } coups
    }
outcome-won = gagnée
outcome-lost = perdue
outcome-unfinished = inachevée
outcome-autoplay = { $outcome }, jeu auto
outcome-assisted = { $outcome }, avec aide
replay-of = Revoir : { $game }
replay-play = Lecture
replay-pause = Pause
replay-start = Début
replay-end = Fin
replay-step = Avancer
replay-step-back = Reculer
result = { $points } en { $moves }
result-with-help = { $result }, avec aide
result-by-ai = { $result }, par l’IA
result-top-tile = tuile max { $tile }
result-tries =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
result-streak =
    { $count ->
        [one] série de { $count } jour
       *[other] { $count } jours d’affilée
    }
wins = Victoires
levels-solved-short = Niveaux résolus
your-scores = Vos scores
progress = Progression
your-best = Vos records
finish-daily-game-two = Finissez une partie du jour, ou deux autres aux mêmes règles.
no-games-yet = Aucune partie.
choose-game-watch-play = Choisissez une partie à revoir ou à reprendre.
imported =
    { $count ->
        [one] { $count } fichier importé
       *[other] { $count } fichiers importés
    }
add-mod-in = Pour ajouter un mod, déposez-le ici ou dans { $folder }
add-mod = Pour ajouter un mod, déposez-le ici
mod-switched-off = Désactivation : { $mods }
mod-conflicts = Incompatible avec { $mods }
mod-needed = En jeu, car requis par { $mods }
place-among = { $place } sur { $count }
load-order = Ordre des mods
ai-has-studied-rules = L’IA a étudié ces règles.
cancel = Annuler
rate-the-difficulty = Évaluer la difficulté
study-these-rules = Étudier ces règles
the-ai-is-playing = L’IA joue…
ai-plays-against-itself = L’IA joue contre elle-même pendant une minute…
ai-has-studied-rules-hints = L’IA a étudié ces règles. Les indices et le jeu auto en profitent.
ai-has-studied-rules-but = L’IA a étudié ces règles, mais ne joue pas encore mieux : les indices ne changent pas. Une nouvelle étude reprendra là où elle en est.
keys-how = Choisissez une ligne, puis appuyez sur une touche pour l’ajouter ou la retirer.
keys-cells = Deux flèches à la fois font une diagonale. Dans un jeu où l’on choisit des cases, Entrée affiche le curseur, et un appui long vaut un clic droit.
keys-gamepad = Manette : stick ou croix pour bouger, B annule, X rétablit, Y donne un indice, LB et RB mènent aux boutons, Start à l’accueil. Avec un curseur, A fait un clic et X un clic droit. Les gâchettes servent aux directions propres à un mod.
keys-pointer = Souris et tactile : { $help }
keys-taken = Touche { $key } retirée à « { $command } »
use-the-default-keys = Touches par défaut
every-game = Tous les jeux
press-a-key = tapez une touche…
settings-file = Tous les réglages sont dans { $file }
pace-none = aucune
pace-fast = rapide
pace-normal = normale
pace-slow = lente
language = Langue
language-auto = Auto ({ $language })
interface-size = Taille de l’interface
theme-follows-desktop = Clair ou sombre selon le système
theme-try = Choisissez un thème, ou survolez-le pour l’essayer.
theme-pair = Clair : { $light }. Sombre : { $dark }.
installed-language = La langue { $language } est installée
theme-classic = Classique
theme-dark = Sombre
theme-high-contrast = Contraste élevé
theme-colorblind = Daltonisme
theme-spectrum = Spectre
theme-paper = Papier
theme-terminal = Terminal
theme-candy = Bonbon
theme-neon = Néon
theme-ocean = Océan
theme-moon = Lune
theme-marble = Marbre
theme = Thème
sparks-shaking-and-flashes = Étincelles, secousses et flashs
fullscreen = Plein écran
change-the-keys = Modifier les touches
animation = Animation
volume = Volume
mute = Couper le son
custom = perso
settings-cleared =
    { $count ->
        [one] { $count } réglage effacé de la config
       *[other] { $count } réglages effacés de la config
    }
rules-kept = Vos anciennes règles sont conservées dans { $file }
installed-game = Le jeu { $id } est installé
installed-mod = Le mod { $id } est installé et activé
console-help = Du Lua sur cette partie. Essayez game.moves ou mod.state.
no-mods-were-found = Aucune combinaison de mods compatibles
clear-settings = Effacer
less = Moins
more = Plus
copy = Copier
dismiss = Fermer
error-copied = Erreur copiée
no-code-play-copy = Aucun code à jouer. Copiez-en un d’abord.
codes-game-earlier-ones = Voici la partie de ce code. Les précédentes sont dans l’historique.
sound-on = Son activé
sound-off = Son coupé
broken = invalide
said-bronze = bronze
said-silver = argent
said-gold = or
said-trivial = Enfantin
said-easy = Facile
said-medium = Moyen
said-moderate = Modéré
said-hard = Difficile
said-very-hard = Très difficile
said-rising = Progressif
said-too-long-to-rate = Trop long à évaluer
said-no-win-found = Aucune victoire
said-rating = { $verdict }. { $ai }, { $greedy } et { $random }.
said-rating-ai = Une IA rapide
said-rating-greedy = le jeu glouton
said-rating-random = le jeu au hasard
said-rating-won = { $who } a gagné { $wins } fois en { $games }
said-rating-unfinished = { $who } n’a fini aucune partie à temps
said-left = à gauche
said-right = à droite
said-up = en haut
said-down = en bas
said-up-left = en haut à gauche
said-up-right = en haut à droite
said-down-left = en bas à gauche
said-down-right = en bas à droite
said-click = clic
said-right-click = clic droit
said-drag = glisser
said-path = tracé
said-key-space = Espace
said-key-return = Entrée
said-key-enter = Entrée
said-key-escape = Échap
said-key-backspace = Retour arr.
said-key-tab = Tab
said-key-insert = Inser
said-key-delete = Suppr
said-key-home = Début
said-key-end = Fin
said-key-page-up = Pg préc.
said-key-page-down = Pg suiv.
said-key-keypad = { $key } (pavé)
said-key-ctrl = Ctrl+{ $key }
said-key-shift = Maj+{ $key }
said-key-alt = Alt+{ $key }
said-clash-other-key = « { $loser } » a la touche { $key }, car { $cause }
said-clash-no-key = « { $loser } » n’a pas de touche, car { $cause }
said-clash-taken = { $key } sert à « { $winner } »
said-clash-absent = ce clavier n’a pas de touche { $key }
said-over = la partie est finie
said-no-direction = ce plateau n’a pas cette direction
said-question-open = une question attend sa réponse
said-wall = un mur barre le passage
said-wall-behind = il y a un mur derrière la caisse
said-box-behind = il y a une autre caisse derrière celle-ci
said-vetoed = un mod interdit ce coup
said-unavailable = cette action n’est pas disponible
said-refused = cette action est impossible ici
said-too-long = la partie a atteint la limite de 10 millions d’étapes
said-level-too-large = il dépasse la limite de { $count } cases de côté
said-level-symbol = « { $symbol } » n’est pas un symbole de Sokoban
said-level-no-player = il n’a pas de joueur
said-level-players = il a { $count } joueurs
said-level-no-boxes = il n’a pas de caisse
said-level-unequal = il a { $boxes } pour { $goals }
said-level-open = le joueur peut sortir du plateau en { $place }
said-level-not-ready = le niveau n’est pas prêt : { $why }
said-solver-cannot = le solveur ne peut pas le traiter : { $why }
said-saved-as = Enregistré comme niveau { $number } de { $file }
said-saved-over = Niveau { $number } de { $file } remplacé
said-pack-name = un nom de pack n’admet que lettres, chiffres, espaces, - et _
said-cannot-paste = Impossible de coller le presse-papiers : { $why }
said-no-levels = il ne contient aucun niveau de Sokoban en XSB, SOK, SLC ou JSON
said-added =
    { $count ->
        [one] { $count } niveau ajouté dans { $file }
       *[other] { $count } niveaux ajoutés dans { $file }
    }
said-added-broken =
    { $count ->
        [one] { $count } niveau ajouté dans { $file } (invalides : { $broken })
       *[other] { $count } niveaux ajoutés dans { $file } (invalides : { $broken })
    }
said-code-mistyped = ce n’est pas un code, ou il est erroné ou tronqué ; recopiez-le en entier
said-code-newer = ce code vient d’un Tilewright plus récent ; mettez le jeu à jour
said-code-needs = ce code exige un mod qui n’est pas installé : { $mods } ; demandez-le à l’expéditeur
said-code-differs = ce code vient d’une autre version du mod { $id }, la partie serait donc différente ; demandez sa version à l’expéditeur
said-code-own-mod = votre mod « { $id } » diffère de celui d’origine, qu’utilise cette partie
said-scores-rebuilt = Vos scores ont été recalculés d’après les sauvegardes.
said-other-window = Cette partie est ouverte dans une autre fenêtre : vous jouez ici sur une copie.
said-no-home = Rien ne sera enregistré, faute de dossier personnel. Indiquez un dossier dans TILEWRIGHT_HOME.
said-not-saved = Votre partie n’est pas encore enregistrée, nouvel essai en cours : { $why }
said-unused-settings = Réglages inutilisés, que le bouton Effacer retire de la config :
said-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
said-boxes =
    { $count ->
        [one] { $count } caisse
       *[other] { $count } caisses
    }
said-goals =
    { $count ->
        [one] { $count } cible
       *[other] { $count } cibles
    }
spoken-won = Vous avez gagné.
spoken-over = La partie est finie.
spoken-empty = vide
spoken-row = Ligne { $number } : { $cells }
spoken-place = colonne { $column }, ligne { $row }
spoken-player = Vous êtes en { $place }
spoken-walls = Murs : { $directions }
spoken-boxes = Caisses : { $places }
spoken-goals = Cibles libres : { $places }
page-workshop = Atelier
page-menu = Plus
page-close = Fermer
page-game = Le jeu. Jouez avec les flèches, et sortez-en avec F6.
page-share-game = Partager cette partie
page-open-file = Ouvrir un fichier…
page-export = Tout exporter
page-licences = Licences
page-start-from = Partir de…
page-your-mods = Vos mods
page-new = Nouveau
page-new-mod = Un mod pour 2048
page-new-sokoban = Un mod pour Sokoban
page-new-game = Votre propre jeu
page-copy-of = Une copie de
page-file = Fichier
page-add-file = Ajouter un fichier…
page-add-media = Ajouter des images ou des sons…
page-file-name = Nom du nouveau fichier, par exemple rules.lua
page-bad-file-name = Ce nom est déjà pris, ou ne convient pas à un fichier du mod.
page-not-text = Ce fichier n’est pas du texte. Pour le remplacer, déposez ici un fichier du même nom.
page-editor = Le code. Pour en sortir, appuyez sur Échap puis sur Tab.
page-restart = Relancer
page-share = Partager
page-download = Télécharger
page-download-mod = Le mod, pour la version de bureau
page-download-page = Le jeu, en un seul fichier HTML
page-rename = Renommer ce mod…
page-mod-name = Son nouveau nom, en lettres, chiffres, - et _
page-delete = Supprimer ce mod
page-delete-question = Supprimer ce mod et tous ses fichiers ?
page-no-faults = Aucune erreur. Le jeu se met à jour pendant que vous tapez.
page-share-about = Toute personne ayant ce lien peut y jouer. Le lien contient tout le nécessaire.
page-share-long = Ce lien est long, et certaines messageries risquent de le tronquer. Le bouton Télécharger fournit un fichier à la place.
page-share-local = Cette adresse ne fonctionne que sur cet ordinateur. Pour d’autres personnes, hébergez la page, ou envoyez le fichier HTML que fournit le bouton Télécharger.
page-copy = Copier
page-copied = Copié
page-paste = Collez le texte ici
page-guest = Depuis un lien :
page-keep = Installer
page-remix = Éditer une copie
page-leave = Quitter
page-storage-blocked = Ce navigateur empêche la page d’enregistrer : tout sera perdu à sa fermeture. Le bouton Tout exporter permet de conserver vos données.
page-storage-full = Le stockage du navigateur est plein ou défaillant : vos derniers coups ne sont pas encore enregistrés. Le bouton Tout exporter permet de les conserver.
page-too-large = Cela dépasse la limite de 1024 Mo ou de 5 000 fichiers.
page-crashed = Tilewright s’est arrêté. Votre partie est enregistrée jusqu’au dernier coup : rechargez la page pour continuer.
named-daily = Partie du { $date } : { $name }
named-challenge = Défi : { $name }
named-level = Niveau { $number }
named-level-titled = Niveau { $number } : { $title }
named-goal = objectif { $goal }
named-start = { $count } au départ
named-new = { $count } de plus par coup
named-spawn = autres nouvelles tuiles
named-merge = fusion par { $count }
named-slides = pas de { $count }
named-ends = fin à l’objectif
named-no-undo = sans annulation
named-clock = cadence de { $count } ms
named-directions = autres directions
named-fewest = le moins de coups
named-mod = { $name } ({ $settings })
named-setting = { $label } : { $value }
named-settings = { $label } : { $value }, { $others }
named-on = oui
named-off = non
named-hexagons =
    { $count ->
        [one] { $count } hexagone
       *[other] { $count } hexagones
    }
named-cells =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
said-command-left = Gauche
said-command-right = Droite
said-command-up = Haut
said-command-down = Bas
said-command-up-left = En haut à gauche
said-command-up-right = En haut à droite
said-command-down-left = En bas à gauche
said-command-down-right = En bas à droite
said-command-click = Clic au curseur
said-command-right-click = Clic droit au curseur
said-command-undo = Annuler
said-command-redo = Rétablir
said-command-restart = Nouvelle partie, ou relancer le niveau
said-command-hint = Indice
said-command-autoplay = Jeu auto, ou voir une solution
said-command-faster = Accélérer
said-command-slower = Ralentir
said-command-variants = Variantes, ou mods d’un jeu
said-command-menu = Accueil, ou retour
said-command-help = Touches
said-command-rules = Règles de ce jeu
said-command-console = Console Lua
said-command-mute = Couper le son
said-command-fullscreen = Plein écran
said-command-quit = Quitter
said-command-copy = Copier la position ou l’erreur
said-command-copy-moves = Copier les coups
said-command-paste = Coller un code, un niveau, des coups
said-command-undo-push = Sokoban : annuler une poussée
said-command-redo-push = Sokoban : rétablir une poussée
said-command-next-level = Niveau suivant
said-command-previous-level = Niveau précédent
said-command-levels = Parcourir les niveaux
contest-challenge-pocket = De poche
contest-challenge-pocket-description = Neuf cases, et pas de droit à l’erreur.
contest-challenge-long-chain = À la chaîne
contest-challenge-long-chain-description = Chaque coup d’une série ajoute 0,5 au multiplicateur.
contest-challenge-corridor = Couloir
contest-challenge-corridor-description = Deux lignes. Un 64 donne un marteau, un 128 un échange.
contest-challenge-pillars = Piliers
contest-challenge-pillars-description = Trois murs coupent les lignes, et les séries paient.
contest-challenge-one-minute = Une minute
contest-challenge-one-minute-description = Soixante secondes, et chaque série multiplie le score.
contest-challenge-landslide = Éboulement
contest-challenge-landslide-description = Tout tombe, sur un plateau de trois colonnes.
contest-challenge-minefield = Terrain miné
contest-challenge-minefield-description = Les bombes pleuvent sur un plateau étroit.
contest-challenge-golden-ratio = Nombre d’or
contest-challenge-golden-ratio-description = Fibonacci sur neuf cases, avec des séries.
contest-challenge-jokers-wild = Jokers en folie
contest-challenge-jokers-wild-description = Neuf cases, et une tuile sur vingt est un joker.
contest-challenge-blackout = Couvre-feu
contest-challenge-blackout-description = Des lampes à éteindre en un minimum de clics.
contest-challenge-small-hive = Petite ruche
contest-challenge-small-hive-description = Sept hexagones, six directions et des séries.
contest-challenge-three-walls = Trois au pied du mur
contest-challenge-three-walls-description = Les règles de Trois, plus un mur.
contest-challenge-half-life = Demi-vie
contest-challenge-half-life-description = Des tuiles instables sur douze cases. Fusionnez-les à temps.
contest-challenge-roundabout = Rond-point
contest-challenge-roundabout-description = Un anneau, et deux murs en travers de la route.
contest-challenge-sugar-cube = Cube de sucre
contest-challenge-sugar-cube-description = Deux couches de deux sur deux. Pensez en relief.
contest-challenge-three-of-a-kind = Brelan
contest-challenge-three-of-a-kind-description = Des triplés, et des outils pour les aligner.
contest-challenge-lottery = Loterie
contest-challenge-lottery-description = Tout peut sortir. Fusionnez gros pour des outils.
contest-challenge-beeline = À tire-d’aile
contest-challenge-beeline-description = 45 secondes dans la ruche, et les séries paient.
contest-challenge-rockfall = Chute de pierres
contest-challenge-rockfall-description = Tout tombe et s’empile sur deux murs.
contest-challenge-short-fuse = Mèche courte
contest-challenge-short-fuse-description = 90 secondes parmi des bombes impatientes.
contest-challenge-downpour = Déluge
contest-challenge-downpour-description = Deux tuiles par coup, et elles tombent.
contest-challenge-spite = Coups bas
contest-challenge-spite-description = Chaque tuile arrive au pire endroit. Vous avez un marteau.
contest-challenge-sheer-face = Face nord
contest-challenge-sheer-face-description = L’Ascension la plus raide, avec cinq reliques au choix.
contest-challenge-nightmare = Cauchemar
contest-challenge-nightmare-description = Des tuiles diaboliques et instables, et un mur.
contest-daily-mon-1 = Lundi de poche
contest-daily-mon-1-description = Règles de base sur neuf cases.
contest-daily-tue-1 = Deux murs
contest-daily-tue-1-description = Deux murs coupent lignes et colonnes.
contest-daily-wed-1 = Petits Trois
contest-daily-wed-1-description = Les tuiles avancent d’une case ; 1 et 2 font 3.
contest-daily-thu-1 = Chute libre
contest-daily-thu-1-description = Tout tombe après chaque coup.
contest-daily-fri-1 = Feu d’artifice
contest-daily-fri-1-description = Les bombes font le vide, et les séries paient.
contest-daily-sat-1 = Pochette-surprise
contest-daily-sat-1-description = Les nouvelles tuiles vont de 2 à 128.
contest-daily-sun-1 = Dimanche maudit
contest-daily-sun-1-description = Chaque nouvelle tuile arrive au pire endroit.
contest-daily-mon-2 = Loi des séries
contest-daily-mon-2-description = Neuf cases. Fusionnez coup sur coup pour multiplier le score.
contest-daily-tue-2 = Boîte à outils
contest-daily-tue-2-description = Deux lignes. Les grosses fusions donnent marteau et échange.
contest-daily-wed-2 = Spirale
contest-daily-wed-2-description = Les voisins de la suite de Fibonacci fusionnent.
contest-daily-thu-2 = Éphémères
contest-daily-thu-2-description = Fusionnez certaines tuiles avant qu’elles s’effacent.
contest-daily-fri-2 = Vendredi fou
contest-daily-fri-2-description = Jokers et tuiles ×2, sur neuf cases.
contest-daily-sat-2 = Jamais deux sans trois
contest-daily-sat-2-description = Il faut trois tuiles égales pour fusionner.
contest-daily-sun-2 = Double peine
contest-daily-sun-2-description = Deux tuiles après chaque coup, et un mur en travers.
contest-preset-pocket-description = Neuf cases, une partie en deux minutes.
contest-preset-roomy = Au large
contest-preset-roomy-description = Cinq sur cinq, de quoi prendre ses aises.
contest-preset-arcade = Arcade
contest-preset-arcade-description = Séries, bombes, marteau et échange.
contest-preset-beehive = Ruche
contest-preset-beehive-description = Des hexagones, avec jokers et séries.
contest-preset-avalanche = Avalanche
contest-preset-avalanche-description = Un plateau tout en hauteur, un mur, et tout tombe.
contest-preset-cruel = Cruel
contest-preset-cruel-description = Tuiles diaboliques et instables.
pack-first-steps = Premiers pas
pack-first-steps-description = Dix petits niveaux, une idée à apprendre dans chacun.
pack-first-steps-1 = Poussez
pack-first-steps-1-hint = Avancez contre la caisse pour la pousser sur la cible.
pack-first-steps-2 = Au tournant
pack-first-steps-2-hint = Une caisse ne va que droit devant vous. Contournez-la pour changer de direction.
pack-first-steps-3 = Sans retour
pack-first-steps-3-hint = Impossible de tirer : une caisse contre un mur n’en décolle plus. Poussez de l’autre côté. Toute erreur peut s’annuler.
pack-first-steps-4 = Une à la fois
pack-first-steps-4-hint = Deux caisses à la file, c’est trop lourd. Écartez-en une d’abord.
pack-first-steps-5 = Le fond d’abord
pack-first-steps-5-hint = Une caisse sur la première cible bloquerait le passage. Commencez par celle du fond.
pack-first-steps-6 = Le grand tour
pack-first-steps-6-hint = La caisse bloque le couloir. Trouvez un autre chemin pour passer derrière.
pack-first-steps-7 = Demi-tour
pack-first-steps-7-hint = Il faut parfois éloigner une caisse de sa cible pour pouvoir passer derrière elle.
pack-first-steps-8 = Pas si vite
pack-first-steps-8-hint = Une caisse déjà sur une cible doit parfois encore bouger.
pack-first-steps-9 = Gardez vos distances
pack-first-steps-9-hint = Deux caisses côte à côte contre un mur ne bougeront plus. Faites partir l’une avant d’amener l’autre.
pack-first-steps-10 = Créneau
pack-first-steps-10-hint = Les caisses se gênent. Garez-en une là où vous pourrez la reprendre.
pack-easy = Facile
pack-easy-description = Vingt petits puzzles pour s’échauffer.
pack-medium = Moyen
pack-medium-description = Vingt puzzles où il faut anticiper.
pack-hard = Difficile
pack-hard-description = Vingt puzzles qui ne pardonnent guère.

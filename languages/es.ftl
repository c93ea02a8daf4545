### Model-translated from en.ftl. Corrections are welcome: see docs/languages.md.

language-name = Español
thousands-separator = { "." }
count-moves =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
count-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
count-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
count-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
count-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
time-hours = { $hours } h { $minutes } min
ago-now = ahora mismo
ago-minutes = hace { $count } min
ago-hours =
    { $count ->
        [one] hace { $count } hora
       *[other] hace { $count } horas
    }
ago-days =
    { $count ->
        [one] hace { $count } día
       *[other] hace { $count } días
    }
speed-flat-out = al máximo
speed-steps = { $speed } por segundo
month =
    { $number ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
weekday =
    { $number ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[7] Domingo
    }
weekday-short =
    { $number ->
        [1] Lun
        [2] Mar
        [3] Mié
        [4] Jue
        [5] Vie
        [6] Sáb
       *[7] Dom
    }
labelled = { $label }: { $text }
either = { $first } o { $second }
list-separator = { ", " }
date-day = { $weekday } { $day } de { $month }
date-month = { $month } de { $year }
moves = Jugadas
hint = Pista
width = Ancho
height = Alto
undo = Deshacer
redo = Rehacer
stop = Detener
mods = Mods
best-results = Mejores resultados
fewest-moves = Menos jugadas
choose-result-watch = Elige un resultado para verlo.
how-to-play = Cómo se juega
moves-copied = Jugadas copiadas
restart = Reiniciar
levels = Niveles
assisted = con ayuda
next-level = Siguiente nivel
try-again = Reintentar
par = Par
time = Tiempo
solved = ¡Resuelto!
not-solved = Sin resolver
new-best = ¡Nuevo récord!
surprise-me = Sorpréndeme
back-to-classic = Volver al clásico
past-games = Historial
mix-your-own = Crea tu mezcla
scores = Resultados
games = Juegos
games-played = Partidas
result-copied = Resultado copiado
daily = Partida diaria
home = Inicio
keys = Teclas
challenges = Retos
this-game = Esta partida
keys-this-game = Este juego
play = Jugar
streak = Racha
settings = Ajustes
back = Volver
daily-best = Tu récord: { $result }
count-mods =
    { $count ->
        [one] { $count } mod
       *[other] { $count } mods
    }
variants-of = Variantes de { $game }
own-board = tablero de { $width }×{ $height }
own-goal = meta de { $goal }
own-rules = reglas propias
both = { $first } y { $second }
variants-with = Variantes de { $game }, con { $rules }
home-variants = { $count } para probar y mezclar
home-medals-to-win =
    { $count ->
        [one] { $count } medalla por ganar
       *[other] { $count } medallas por ganar
    }
home-medals = { $won }/{ $count } medallas
medal-what-reach-before = La medalla premia lo logrado antes de usar deshacer, pistas o modo auto.
began-from-board-its = Empezó con un tablero que no está en su registro, así que no tiene código.
whoever-plays-code-gets = Quien use este código tendrá las mismas reglas y el mismo comienzo.
copy-the-code = Copiar el código
code-copied = Código copiado
play-a-code = Usar un código
code = Código
paste-and-play = Pegar y jugar
game-codes = Códigos de partida
everyone-gets-same-game = Hoy todos juegan la misma partida.
late-game-earns-medal = Una partida atrasada da medalla, pero no racha.
continue = Continuar
copy-result = Copiar resultado
longest = Mejor racha
played = Jugados
classic = Clásico
no-mods = Sin mods
not-rated = Sin evaluar
other-games = Otros juegos
variants = Variantes
add-variant-game-drop = Para añadir una variante o un juego, arrástralo a esta ventana.
play-again = Otra vez
this-game-is-over = Esta partida terminó
quit = Salir
today = Hoy
controls = Controles
on-the-board = En el tablero
new-kind = Nuevo tipo de ficha: { $kind }.
invitation = Juega la misma partida: { $code }
verdict-under-par = ¡Oro: { $count } bajo par!
verdict-silver = Plata. El oro exige { $moves }.
verdict-bronze = Bronce. La plata exige { $moves } o menos.
hint-withheld = Aquí no hay pista: revelaría lo que está oculto.
hint-choose = Pista: elige { $option }
hint-move = Pista: mueve { $direction }
hint-click = Pista: clic en la casilla marcada
hint-right-click = Pista: clic derecho en la casilla marcada
hint-drag = Pista: arrastra del 1 al 2
hint-path = Pista: traza una ruta del 1 al { $last }
hint-use = Pista: usa «{ $action }»
hint-use-on =
    { $count ->
        [one] Pista: usa «{ $action }» en la casilla marcada
       *[other] Pista: usa «{ $action }» en las casillas marcadas
    }
lesson-hex = Desliza en seis direcciones, o usa { $top }, { $middle } y { $bottom }.
way-named = { $directions } con { $keys }
way-arrows = con las flechas
way-keys = con { $keys }
way-diagonal = en diagonal con { $keys }
way-and = { $first }, y { $second }
lesson-slide = Desliza { $ways }.
lesson-cursor = { $key } pone un cursor en el tablero.
lesson-two-keys = O usa las flechas, con { $key } y { $other }.
lesson-one-key = O usa las flechas y { $key }.
prompt-back = { $key }: volver a mover
prompt-sideways = Pulsa Izquierda o Derecha para ir { $directions }.
prompt-upright = Pulsa Arriba o Abajo para ir { $directions }.
prompt-path = { $action }: pasa de una casilla a su vecina y suelta al terminar.
prompt-drop = { $action }: suelta en una casilla marcada.
task-cell-of = elige la casilla { $number } de { $count }
prompt-pick = { $action }: { $task }. { $key } cancela.
new-rule = Nueva regla: { $name }
restart-undo = { $key } recupera la partida anterior
a-restart = reiniciar
reload-postponed = Un mod cambió. Esta partida conserva sus reglas; con { $key } empiezas otra con las nuevas.
reload-new-game = El nuevo código no encaja con el tablero, así que empezó otra partida. La anterior está en el Historial.
rules = Reglas
replay = Revivir
share = Compartir
copied-games-code = Copiado, con el código de la partida
arrows-press-up-down = Con las flechas, pulsa Arriba o Abajo y luego Izquierda o Derecha.
swipe-press-two-arrows = O desliza, o pulsa dos flechas a la vez.
click = Clic
right-click-or-hold = Clic derecho o mantener
drag = Arrastrar
drag-a-path = Trazar una ruta
position-copied = Posición copiada
question-waiting-click-board = Hay una pregunta pendiente. Haz clic en el tablero o pulsa Intro.
go-on-arrows-finish = sigue con las flechas y termina con Intro
pick-neighbour-last-cell = elige una casilla vecina, o repite la última para terminar
pick-the-other-cell = elige la otra casilla
pick-a-cell = elige una casilla
a-right-click = Un clic derecho
point-at-card-read = Señala una carta para leerla.
look-at-the-board = Ver el tablero
you-had-help = Tuviste ayuda.
solve-without-help-medal = Resuélvelo sin ayuda y gana una medalla.
gold-right-on-par = ¡Oro: justo en el par!
new-rules = Nuevas reglas
got-it = Entendido
beside-the-board = Junto al tablero
move-arrows-on-board = Mueve con las flechas, o en el tablero con el ratón o el dedo.
start-again = Recomenzar
all-the-keys = Todas las teclas
rules-have-no-undo = Estas reglas no permiten deshacer
undo-stops-where-rules = Solo se deshace hasta donde las reglas o la consola cambiaron la partida
back-in-game-before = Volviste a la partida de antes de reiniciar
mods-reloaded = Mods recargados
play-on-from-here = Jugar desde aquí
speed = Velocidad
fact-par = par { $par }
fact-best = récord { $best }
mix-in-play = En juego: { $mods }
goal-fits = { $goal } cabe en este tablero. Usar esa meta
mods-with-size = Mods, que dejan el tablero en { $width }×{ $height }
goal = Meta
pointer-swipe = desliza sobre el tablero de 2048.
standing-best = Récord { $best }
standing-new = Nuevo
top-ten-note = Elige una partida para verla. * con ayuda: deshacer, pista o recarga. Tu récord sin ayuda es { $best }. Lo que jugó la IA solo está en el Historial.
medal-won = ¡Medalla de { $medal }!
rules-2048 = Desliza las fichas. Los números iguales que chocan se fusionan en su suma, y tras cada jugada aparece una ficha nueva. La partida termina cuando nada puede moverse. Conviene dejar tu ficha más alta en una esquina.
rules-here = Aquí: { $rules }
goal-take = Jugar a { $goal }
goal-too-high = Este tablero es demasiado pequeño para llegar a { $goal }. Una meta de { $fitting } sí cabe.
autoplay-keys = Auto: { $speed }. { $slower } frena y { $faster } acelera.
size-by-mod = { $name } fija el tamaño del tablero.
streak-days = ¡{ $count } días seguidos!
old-best = Tu récord anterior era { $best }.
your-best-is = Tu récord es { $best }.
medal-earned = ¡Ganaste { $medal }!
medal-takes = Para ganar { $medal } necesitas { $mark }.
rank-among = { $rank }.º de { $count }
level-number = Nivel { $number }
aim-higher = Lograste { $goal }. Sigue subiendo
aim-reach = Llega a la ficha { $goal }
medal-at = { $medal } con { $mark }
medal-within = { $medal } en { $mark }
level-among = Nivel { $number }/{ $count }
first-lesson-arrows = Desliza las fichas con las flechas o con el dedo. Las iguales se fusionan.
first-lesson-keys = Desliza las fichas con { $keys } o con el dedo. Las iguales se fusionan.
first-lesson-swipe = Desliza las fichas con el dedo. Las iguales se fusionan.
no-solution-from-here = Desde aquí no hay solución. Deshaz o reinicia.
solved-with-help = resuelto con ayuda
start-from-one-switch = Empieza con una de estas, o activa abajo los mods que quieras.
board = Tablero
shape = Forma
squares = cuadrados
hexagons = hexágonos
slide-tiles-merge-equal = Desliza las fichas y fusiona números iguales.
autoplay = Modo auto
mix = Mezclar
options = Opciones
new-game = Otra partida
new-game-short = Nueva
top-ten = Top 10
no-best-yet = Sin récord
score = Puntos
best = Récord
top-tile = Ficha máx.
highest-scores = Mejores puntuaciones
win-without-help-result = Gana sin ayuda y el resultado aparecerá aquí.
no-games-yet-under = Aún no hay partidas con estas reglas.
recent-scores = Últimos resultados
win-rate = % ganadas
looking-for-a-hint = Buscando una pista…
out-of-reach = Inalcanzable
no-thanks = No, gracias
now-playing-own-rules = Ahora juegas con tus reglas. La otra partida quedó guardada.
every-size-keeps-its = Cada tamaño guarda su partida y sus resultados.
autoplay-speed = Velocidad auto
map-in-config-sets = El mapa de tu configuración fija el tamaño del tablero.
you-win = ¡Ganaste!
game-over = Fin del juego
day-1-streak = Primer día de racha
ai-played-so-not = Jugó la IA, así que no cuenta en tus resultados.
can-keep-going-higher = Puedes seguir para sumar más puntos.
result-beat = Esa es la marca que hay que batir.
medals-count-up-first = Para medalla, cuenta hasta deshacer o pedir pista.
rank-helped = Puesto (ayuda)
rank = Puesto
all-levels = Ver niveles
keep-going = Seguir
its-mod-decides-what = Su mod decide cómo se gana
home-has-daily-game = En Inicio hay una partida diaria, variantes, retos y más juegos.
levels-solved = { $solved }/{ $count } resueltos
medals-held = { $count } de { $medal }
brush-wall = Muro
brush-floor = Suelo
brush-goal = Destino
brush-box = Caja
brush-player = Jugador
solvable-shortest = Tiene solución: se halló una de { $count } jugadas, la más corta.
solvable-maybe = Tiene solución: se halló una de { $count } jugadas, quizá no la más corta.
not-playable = Aún no se puede jugar: { $why }.
editor-new = Nuevo
solver-cannot = El solucionador no admite esta posición: { $why }
fact-author = de { $author }
pointer-sokoban = En Sokoban, haz clic en una casilla para ir a ella; arrastra una caja, o haz clic en ella y luego en una casilla. La rueda hace zoom.
rules-sokoban = Empuja cada caja hasta un destino. Solo puedes empujar una a la vez, y nunca tirar de ella.
undo-the-push = { $key } deshace el empuje.
solver-searching = Buscando… { $count } posiciones
solver-failed = El solucionador falló: { $why }
pushes = Empujes
boxes = Cajas
goals = Destinos
level-copied = Nivel copiado
level-broken = Ese nivel tiene errores: { $why }
title = Título
author = Autor
pack = Paquete
saving-adds-level-pack = Al guardar, el nivel se añade al paquete de ese nombre, entre tus niveles.
details = Detalles
solvable = Comprobar
is-it-solvable = ¿Tiene solución?
test-play = Probar
save-as-new = Guardar copia
save = Guardar
ready-play-right-mouse = Listo para jugar. El botón derecho del ratón borra.
level-editor = Editor de niveles
under-rules-only-next = Con estas reglas solo se puede indicar el próximo paso
hint-wait-clock = Pista: espera al reloj
solution = Solución
all-packs = Ver paquetes
new-puzzle = Nuevo puzle
editor = Editor
sokoban-title = Sokoban
push-every-box-onto = Lleva cada caja a un destino.
level-packs = Paquetes
solve-it-for-me = Ver la solución
edit-this-level = Editar este nivel
copy-position = Copiar posición
copy-moves = Copiar jugadas
paste = Pegar
sokoban-mods = Mods de Sokoban
mark-boxes-are-stuck = Marcar las cajas atascadas
add-pack-drop-its = Para añadir un paquete, arrastra aquí su archivo o carpeta.
box-cannot-be-pushed = La caja no puede llegar ahí
no-way-square = No hay camino a esa casilla
solve-level-without-solvers = Resuelve este nivel sin el solucionador y el resultado aparecerá aquí.
fewest-pushes = Menos empujes
making-a-puzzle = Creando un puzle…
box-can-no-longer = Una caja ya no puede llegar a destino.
no-solution-from-position = No hay solución desde esta posición
solver-found-no-solution = No se halló solución desde esta posición
solver-found-no-solution-within = No se halló solución en un minuto
solver-ran-out-memory = El solucionador agotó la memoria
chart-key = Cada barra es una partida terminada, frente a tu récord con sus reglas o al oro de una partida diaria. La estrella marca un nuevo récord. No incluye las partidas de la IA.
games-won =
    { $won ->
        [one] { $games } · { $won } ganada · { $last }
       *[other] { $games } · { $won } ganadas · { $last }
    }
chart-best = récord
chart-half = mitad
won-in =
    { $count ->
        [one] en { $count } jugada
       *[other] en { $count } jugadas
    }
outcome-won = ganada
outcome-lost = perdida
outcome-unfinished = sin terminar
outcome-autoplay = { $outcome }, modo auto
outcome-assisted = { $outcome }, con ayuda
replay-of = Repetición: { $game }
replay-play = Reproducir
replay-pause = Pausa
replay-start = Principio
replay-end = Final
replay-step = Avanzar
replay-step-back = Retroceder
result = { $points } en { $moves }
result-with-help = { $result }, con ayuda
result-by-ai = { $result }, a cargo de la IA
result-top-tile = ficha máxima { $tile }
result-tries =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
result-streak =
    { $count ->
        [one] { $count } día de racha
       *[other] { $count } días seguidos
    }
wins = Victorias
levels-solved-short = Niveles resueltos
your-scores = Tus resultados
progress = Progreso
your-best = Tus récords
finish-daily-game-two = Termina una partida diaria, u otras dos con las mismas reglas.
no-games-yet = Aún no hay partidas.
choose-game-watch-play = Elige una partida para verla o continuarla.
imported =
    { $count ->
        [one] Se importó { $count } archivo
       *[other] Se importaron { $count } archivos
    }
add-mod-in = Para añadir un mod, arrástralo a esta ventana o ponlo en { $folder }
add-mod = Para añadir un mod, arrástralo a esta ventana
mod-switched-off = Se desactivó: { $mods }
mod-conflicts = Incompatible con { $mods }
mod-needed = En juego, requerido por { $mods }
place-among = { $place } de { $count }
load-order = Orden de carga
ai-has-studied-rules = La IA ya estudió estas reglas.
cancel = Cancelar
rate-the-difficulty = Evaluar la dificultad
study-these-rules = Estudiar estas reglas
the-ai-is-playing = La IA está jugando…
ai-plays-against-itself = La IA juega contra sí misma durante un minuto…
ai-has-studied-rules-hints = La IA ya estudió estas reglas. Las pistas y el modo auto usan lo que aprendió.
ai-has-studied-rules-but = La IA ya estudió estas reglas, pero aún no juega mejor, así que las pistas no cambian. Si vuelve a estudiar, seguirá desde aquí.
keys-how = Elige una línea y pulsa una tecla para añadirla, o para quitarla si ya está.
keys-cells = Dos flechas a la vez forman una diagonal. En los juegos en que se eligen casillas, Intro muestra el cursor y una pulsación larga es un clic derecho.
keys-gamepad = Mando: la palanca o la cruceta mueven, B deshace, X rehace, Y da una pista, los botones superiores llevan a los de la pantalla y Start va a Inicio. Con cursor, A hace clic y X, clic derecho. Los gatillos son las direcciones propias de un mod.
keys-pointer = Ratón y pantalla táctil: { $help }
keys-taken = { $key } se quitó de «{ $command }»
use-the-default-keys = Restablecer las teclas
every-game = Todos los juegos
press-a-key = pulsa una tecla…
settings-file = Estos y más están en { $file }
pace-none = ninguna
pace-fast = rápida
pace-normal = normal
pace-slow = lenta
language = Idioma
language-auto = Automático ({ $language })
interface-size = Tamaño de texto y botones
theme-follows-desktop = Claro u oscuro según el sistema
theme-try = Elige un tema, o señálalo para probarlo antes.
theme-pair = Claro: { $light }. Oscuro: { $dark }.
installed-language = Se instaló el idioma { $language }
theme-classic = Clásico
theme-dark = Oscuro
theme-high-contrast = Alto contraste
theme-colorblind = Daltonismo
theme-spectrum = Espectro
theme-paper = Papel
theme-terminal = Terminal
theme-candy = Caramelo
theme-neon = Neón
theme-ocean = Océano
theme-moon = Luna
theme-marble = Mármol
theme = Tema
sparks-shaking-and-flashes = Chispas, temblores y destellos
fullscreen = Pantalla completa
change-the-keys = Cambiar las teclas
animation = Animación
volume = Volumen
mute = Silenciar
custom = a medida
settings-cleared =
    { $count ->
        [one] Se borró { $count } ajuste de la configuración
       *[other] Se borraron { $count } ajustes de la configuración
    }
rules-kept = Tus reglas anteriores se guardaron en { $file }
installed-game = Se instaló el juego { $id }
installed-mod = Se instaló y activó el mod { $id }
console-help = Ejecuta Lua en esta partida. Prueba game.moves o mod.state.
no-mods-were-found = No se hallaron mods compatibles entre sí
clear-settings = Borrar
less = Menos
more = Más
copy = Copiar
dismiss = Cerrar
error-copied = Error copiado
no-code-play-copy = No hay ningún código. Copia uno primero.
codes-game-earlier-ones = Esta es la partida del código. Las anteriores están en el Historial.
sound-on = Con sonido
sound-off = Sin sonido
broken = con errores
said-bronze = bronce
said-silver = plata
said-gold = oro
said-trivial = Trivial
said-easy = Fácil
said-medium = Media
said-moderate = Moderada
said-hard = Difícil
said-very-hard = Muy difícil
said-rising = Creciente
said-too-long-to-rate = Muy largo para evaluar
said-no-win-found = Sin victorias
said-rating = { $verdict }. { $ai }, { $greedy } y { $random }.
said-rating-ai = Una IA rápida
said-rating-greedy = el juego voraz
said-rating-random = el juego al azar
said-rating-won = { $who } ganó { $wins } de { $games }
said-rating-unfinished = { $who } no terminó ninguna partida a tiempo
said-left = a la izquierda
said-right = a la derecha
said-up = arriba
said-down = abajo
said-up-left = arriba a la izquierda
said-up-right = arriba a la derecha
said-down-left = abajo a la izquierda
said-down-right = abajo a la derecha
said-click = clic
said-right-click = clic derecho
said-drag = arrastrar
said-path = ruta
said-key-space = Espacio
said-key-return = Intro
said-key-enter = Intro
said-key-escape = Esc
said-key-backspace = Retroceso
said-key-tab = Tab
said-key-insert = Insert
said-key-delete = Supr
said-key-home = Inicio
said-key-end = Fin
said-key-page-up = RePág
said-key-page-down = AvPág
said-key-keypad = Num { $key }
said-key-ctrl = Ctrl+{ $key }
said-key-shift = Mayús+{ $key }
said-key-alt = Alt+{ $key }
said-clash-other-key = «{ $loser }» usa la tecla { $key } porque { $cause }
said-clash-no-key = «{ $loser }» no tiene tecla porque { $cause }
said-clash-taken = { $key } es para «{ $winner }»
said-clash-absent = este teclado no tiene { $key }
said-over = la partida terminó
said-no-direction = este tablero no tiene esa dirección
said-question-open = hay una pregunta sin responder
said-wall = un muro corta el paso
said-wall-behind = hay un muro detrás de la caja
said-box-behind = hay otra caja detrás
said-vetoed = un mod prohíbe esa jugada
said-unavailable = esa acción no está disponible
said-refused = esa acción no funciona ahí
said-too-long = la partida llegó al límite de 10 millones de pasos
said-level-too-large = supera el límite de { $count } casillas por lado
said-level-symbol = `{ $symbol }` no es un símbolo de Sokoban
said-level-no-player = no tiene jugador
said-level-players = tiene { $count } jugadores
said-level-no-boxes = no tiene cajas
said-level-unequal = tiene { $boxes }, pero { $goals }
said-level-open = el jugador puede salirse del mapa en { $place }
said-level-not-ready = el nivel no está listo: { $why }
said-solver-cannot = el solucionador no lo admite: { $why }
said-saved-as = Guardado como nivel { $number } de { $file }
said-saved-over = Se sobrescribió el nivel { $number } de { $file }
said-pack-name = el nombre de un paquete solo admite letras, dígitos, espacios, - y _
said-cannot-paste = No se puede pegar lo copiado: { $why }
said-no-levels = no contiene niveles de Sokoban en XSB, SOK, SLC ni JSON
said-added = Niveles añadidos como { $file }: { $count }
said-added-broken = Niveles añadidos como { $file }: { $count } ({ $broken } con errores)
said-code-mistyped = esto no es un código, o está mal escrito o incompleto; vuelve a copiarlo entero
said-code-newer = este código es de un Tilewright más reciente; actualízalo para jugar
said-code-needs = este código necesita un mod que no está instalado: { $mods }; pídeselo a quien te lo envió
said-code-differs = este código se creó con otra versión del mod { $id }, así que la partida no sería la misma; pide la suya a quien te lo envió
said-code-own-mod = tu mod `{ $id }` es distinto del incluido, que es el que usa esta partida
said-scores-rebuilt = Resultados recuperados de las partidas guardadas.
said-other-window = Esta partida está abierta en otra ventana, así que aquí juegas una copia.
said-no-home = No se guardará nada: no hay carpeta personal. Indica una en TILEWRIGHT_HOME.
said-not-saved = Tu partida aún no se guardó; se sigue intentando: { $why }
said-unused-settings = Ajustes sin uso, que Borrar quita de la configuración:
said-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
said-boxes =
    { $count ->
        [one] { $count } caja
       *[other] { $count } cajas
    }
said-goals =
    { $count ->
        [one] { $count } destino
       *[other] { $count } destinos
    }
spoken-won = Ganaste.
spoken-over = La partida terminó.
spoken-empty = vacía
spoken-row = Fila { $number }: { $cells }
spoken-place = columna { $column }, fila { $row }
spoken-player = Estás en { $place }
spoken-walls = Muros: { $directions }
spoken-boxes = Cajas: { $places }
spoken-goals = Destinos libres: { $places }
page-workshop = Taller
page-menu = Más
page-close = Cerrar
page-game = El juego. Mueve con las flechas y sal con F6.
page-share-game = Compartir esta partida
page-open-file = Abrir un archivo…
page-export = Exportar todo
page-licences = Licencias
page-start-from = Partir de…
page-your-mods = Tus mods
page-new = Algo nuevo
page-new-mod = Un mod para 2048
page-new-sokoban = Un mod para Sokoban
page-new-game = Un juego propio
page-copy-of = Una copia de
page-file = Archivo
page-add-file = Añadir un archivo…
page-add-media = Añadir imágenes o sonidos…
page-file-name = Nombre del nuevo archivo, como rules.lua
page-bad-file-name = Ese nombre ya está en uso o no sirve para un archivo dentro del mod.
page-not-text = Este archivo no es de texto. Para reemplazarlo, arrastra aquí otro con el mismo nombre.
page-editor = El código. Para salir, pulsa Esc y luego Tab.
page-restart = Reiniciar
page-share = Compartir
page-download = Descargar
page-download-mod = El mod, para la versión de escritorio
page-download-page = El juego, en un solo archivo HTML
page-rename = Renombrar este mod…
page-mod-name = Su nuevo nombre, con letras, cifras, - y _
page-delete = Borrar este mod
page-delete-question = ¿Borrar este mod y todos sus archivos?
page-no-faults = Sin errores. El juego se actualiza mientras escribes.
page-share-about = Cualquiera con este enlace puede jugar. El enlace contiene todo lo necesario.
page-share-long = El enlace es largo y algunos programas de chat podrían cortarlo. Con Descargar obtienes un archivo en su lugar.
page-share-local = Esta dirección solo funciona en este equipo. Para otras personas, sube la página a un servidor o envía el archivo HTML que obtienes con Descargar.
page-copy = Copiar
page-copied = Copiado
page-paste = Pega el texto aquí
page-guest = De un enlace:
page-keep = Instalar
page-remix = Editar copia
page-leave = Salir
page-storage-blocked = Este navegador no deja que la página guarde nada, así que todo se pierde al cerrarla. Consérvalo con Exportar todo.
page-storage-full = El almacenamiento del navegador está lleno o falla, así que tus últimas jugadas aún no se guardaron. Consérvalas con Exportar todo.
page-too-large = Eso supera el límite de 1024 MB o de 5.000 archivos.
page-crashed = Tilewright se detuvo. Tu partida está guardada hasta la última jugada: recarga la página para continuar.
named-daily = Diaria { $date }: { $name }
named-challenge = Reto: { $name }
named-level = Nivel { $number }
named-level-titled = Nivel { $number }: { $title }
named-goal = meta { $goal }
named-start = { $count } al empezar
named-new = { $count } más por jugada
named-spawn = otras fichas nuevas
named-merge = { $count } para fusionar
named-slides = avance de { $count }
named-ends = termina en la meta
named-no-undo = sin deshacer
named-clock = reloj de { $count } ms
named-directions = otras direcciones
named-fewest = menos jugadas
named-mod = { $name } ({ $settings })
named-setting = { $label }: { $value }
named-settings = { $label }: { $value }, { $others }
named-on = sí
named-off = no
named-hexagons =
    { $count ->
        [one] { $count } hexágono
       *[other] { $count } hexágonos
    }
named-cells =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
said-command-left = Izquierda
said-command-right = Derecha
said-command-up = Arriba
said-command-down = Abajo
said-command-up-left = Arriba e izquierda
said-command-up-right = Arriba y derecha
said-command-down-left = Abajo e izquierda
said-command-down-right = Abajo y derecha
said-command-click = Clic en el cursor
said-command-right-click = Clic derecho en el cursor
said-command-undo = Deshacer
said-command-redo = Rehacer
said-command-restart = Otra partida, o reiniciar el nivel
said-command-hint = Pista
said-command-autoplay = Modo auto, o ver una solución
said-command-faster = Más rápido
said-command-slower = Más lento
said-command-variants = Variantes, o mods del juego
said-command-menu = Inicio, o volver
said-command-help = Teclas
said-command-rules = Reglas de este juego
said-command-console = Consola de Lua
said-command-mute = Silenciar
said-command-fullscreen = Pantalla completa
said-command-quit = Salir
said-command-copy = Copiar la posición o el error
said-command-copy-moves = Copiar las jugadas
said-command-paste = Pegar código, nivel o jugadas
said-command-undo-push = Sokoban: deshacer empuje
said-command-redo-push = Sokoban: rehacer empuje
said-command-next-level = Siguiente nivel
said-command-previous-level = Nivel anterior
said-command-levels = Ver los niveles
contest-challenge-pocket = De bolsillo
contest-challenge-pocket-description = Nueve casillas y ningún margen de error.
contest-challenge-long-chain = Cadena larga
contest-challenge-long-chain-description = Cada jugada en racha suma 0,5 al multiplicador.
contest-challenge-corridor = Pasillo
contest-challenge-corridor-description = Dos filas. Un 64 da un martillo; un 128, un cambio.
contest-challenge-pillars = Pilares
contest-challenge-pillars-description = Tres muros cortan las filas y las rachas dan puntos.
contest-challenge-one-minute = Un minuto
contest-challenge-one-minute-description = Sesenta segundos. Cada racha multiplica los puntos.
contest-challenge-landslide = Derrumbe
contest-challenge-landslide-description = Todo cae, en un tablero de tres columnas.
contest-challenge-minefield = Campo minado
contest-challenge-minefield-description = Muchas bombas en un tablero estrecho.
contest-challenge-golden-ratio = Número áureo
contest-challenge-golden-ratio-description = Fibonacci en nueve casillas, con rachas.
contest-challenge-jokers-wild = Comodín loco
contest-challenge-jokers-wild-description = Nueve casillas y un comodín cada veinte fichas.
contest-challenge-blackout = Apagón
contest-challenge-blackout-description = Apaga un tablero de luces con el mínimo de clics.
contest-challenge-small-hive = Minicolmena
contest-challenge-small-hive-description = Siete hexágonos, seis direcciones y rachas.
contest-challenge-three-walls = Treses en el patio
contest-challenge-three-walls-description = Treses, con un muro de por medio.
contest-challenge-half-life = Vida media
contest-challenge-half-life-description = Fichas inestables en doce casillas. Fusiónalas a tiempo.
contest-challenge-roundabout = Rotonda
contest-challenge-roundabout-description = Vueltas al anillo, con dos muros en el camino.
contest-challenge-sugar-cube = Terrón de azúcar
contest-challenge-sugar-cube-description = Dos capas de dos por dos. Piensa en profundidad.
contest-challenge-three-of-a-kind = Trío de ases
contest-challenge-three-of-a-kind-description = Tríos, con herramientas para alinearlos.
contest-challenge-lottery = Lotería
contest-challenge-lottery-description = Sale cualquier ficha. Fusiona y gana herramientas.
contest-challenge-beeline = Zumbando
contest-challenge-beeline-description = 45 segundos en el panal, y las rachas dan puntos.
contest-challenge-rockfall = Alud de rocas
contest-challenge-rockfall-description = Las fichas caen y se apilan sobre dos muros.
contest-challenge-short-fuse = Mecha corta
contest-challenge-short-fuse-description = Noventa segundos entre bombas que no esperan.
contest-challenge-downpour = Aguacero
contest-challenge-downpour-description = Dos fichas por jugada, y además caen.
contest-challenge-spite = Con saña
contest-challenge-spite-description = Cada ficha sale donde duele. Tienes un martillo.
contest-challenge-sheer-face = Pared vertical
contest-challenge-sheer-face-description = El Ascenso más duro, con cinco reliquias para elegir.
contest-challenge-nightmare = Pesadilla
contest-challenge-nightmare-description = Fichas malvadas, un muro y fichas inestables.
contest-daily-mon-1 = Lunes de bolsillo
contest-daily-mon-1-description = Las reglas de siempre en nueve casillas.
contest-daily-tue-1 = Dos muros
contest-daily-tue-1-description = Dos muros dividen las filas y las columnas.
contest-daily-wed-1 = Minitreses
contest-daily-wed-1-description = Las fichas avanzan una casilla; 1 y 2 dan 3.
contest-daily-thu-1 = Caída libre
contest-daily-thu-1-description = Las fichas caen tras cada jugada.
contest-daily-fri-1 = Pirotecnia
contest-daily-fri-1-description = Las bombas barren lo que tocan y las rachas dan puntos.
contest-daily-sat-1 = Tómbola
contest-daily-sat-1-description = Sale cualquier ficha, del 2 al 128.
contest-daily-sun-1 = Domingo malvado
contest-daily-sun-1-description = Cada ficha nueva sale donde más duele.
contest-daily-mon-2 = En racha
contest-daily-mon-2-description = Nueve casillas. Fusiona sin parar y multiplica los puntos.
contest-daily-tue-2 = Herramientas
contest-daily-tue-2-description = Dos filas. Las fusiones grandes dan martillos y cambios.
contest-daily-wed-2 = Espiral
contest-daily-wed-2-description = Se fusionan los vecinos en la serie de Fibonacci.
contest-daily-thu-2 = Visto y no visto
contest-daily-thu-2-description = Hay fichas que se esfuman si no se fusionan a tiempo.
contest-daily-fri-2 = Viernes loco
contest-daily-fri-2-description = Comodines y fichas ×2 en nueve casillas.
contest-daily-sat-2 = No hay dos sin tres
contest-daily-sat-2-description = Las fichas se fusionan de tres en tres.
contest-daily-sun-2 = Doble lío
contest-daily-sun-2-description = Salen dos fichas por jugada y hay un muro de por medio.
contest-preset-pocket-description = Nueve casillas, partidas de dos minutos.
contest-preset-roomy = A tus anchas
contest-preset-roomy-description = Cinco por cinco, con espacio de sobra.
contest-preset-arcade = Arcade
contest-preset-arcade-description = Rachas, bombas, un martillo y un cambio.
contest-preset-beehive = Colmena
contest-preset-beehive-description = Hexágonos, con comodines y rachas.
contest-preset-avalanche = Avalancha
contest-preset-avalanche-description = Un tablero alto: las fichas caen junto a un muro.
contest-preset-cruel = Cruel
contest-preset-cruel-description = Fichas malvadas y, además, inestables.
pack-first-steps = Primeros pasos
pack-first-steps-description = Diez niveles pequeños, con una idea en cada uno.
pack-first-steps-1 = Empuja
pack-first-steps-1-hint = Camina contra la caja para empujarla a su destino.
pack-first-steps-2 = Doblar la esquina
pack-first-steps-2-hint = Una caja solo se aleja de ti. Rodéala para cambiar su dirección.
pack-first-steps-3 = Sin vuelta atrás
pack-first-steps-3-hint = No puedes tirar, así que una caja pegada a un muro ya no se despega. Empuja desde el otro lado. Deshacer arregla cualquier error.
pack-first-steps-4 = De una en una
pack-first-steps-4-hint = Dos cajas en fila pesan demasiado. Aparta una primero.
pack-first-steps-5 = Primero el fondo
pack-first-steps-5-hint = Una caja en el destino cercano cerraría el paso. Ocupa antes el del fondo.
pack-first-steps-6 = El camino largo
pack-first-steps-6-hint = La caja bloquea el pasillo. Busca otro camino para llegar por detrás.
pack-first-steps-7 = Maniobras
pack-first-steps-7-hint = A veces hay que alejar una caja de su destino, hasta donde puedas ponerte detrás.
pack-first-steps-8 = Aún no llegas
pack-first-steps-8-hint = Puede que debas mover una caja que ya está en un destino.
pack-first-steps-9 = Guarda distancia
pack-first-steps-9-hint = Dos cajas juntas contra un muro ya no se mueven. Saca una antes de que llegue la otra.
pack-first-steps-10 = Estacionamiento
pack-first-steps-10-hint = Las cajas se estorban. Deja una donde puedas recogerla después.
pack-easy = Fácil
pack-easy-description = Veinte puzles cortos para entrar en calor.
pack-medium = Medio
pack-medium-description = Veinte puzles que piden un buen plan.
pack-hard = Difícil
pack-hard-description = Veinte puzles con poco margen de error.

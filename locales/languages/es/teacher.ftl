### Spanish. Written by a language model; corrections are welcome.

## Getting in

host-key = Clave de control
run-the-room = Dirigir la sala
where-key-is = Pulsa k en la consola para ver la clave, o un código QR que la incluye.
cannot-run-room = No se puede dirigir esta sala

## The page that runs a room. Tabs and buttons share a phone's width, so keep them short.

teacher-title = Docente · { $progress }
tab-game = Partida
tab-class = Clase
tab-more = Más
names-waiting = { $count ->
    [one] { $count } nombre por revisar
   *[other] { $count } nombres por revisar
}
key-space = Espacio
go-back = Volver
fix-this-question = Corregir esta pregunta
warn-of-key = Quien vea la clave podrá dirigir esta sala. ¿Seguro que no estás proyectando esta pantalla?
show-key = Mostrar la clave
warn-of-class = Verás datos privados de cada estudiante. ¿Seguro que no estás proyectando esta pantalla?
show-class = Mostrar la clase

## What a teacher can do. To "revive" a player who is out is to let them back in.

act-start = Empezar
ask-start-empty = Aún no hay nadie. ¿Empezar de todos modos?
start-anyway = Sí, empezar
act-next = Próxima pregunta
act-final-results = Resultados finales
act-close-round = Cerrar la ronda
ask-close-paused = ¿Cerrarla durante la pausa? Se perderán las respuestas sin enviar.
close-it = Cerrarla
act-reveal = Revelar
act-open-vote = Abrir la votación
act-vote-again = Debatir y votar otra vez
act-pause = Pausar
act-resume = Reanudar
act-add-time = Añadir { $seconds } s
act-skip = Saltar esta pregunta
ask-skip = ¿Saltar esta pregunta? No contará para nadie.
skip-it = Saltarla
act-fix = Corregir una pregunta: cambiar su respuesta o anularla
act-revive-all = Rescatar a todos
act-revive-everyone = Rescatar a quienes están fuera
ask-revive-all = Todos están fuera: si sigues, la partida termina. ¿Rescatarlos?
all-revived = Todos vuelven al juego.
all-revived-later = Todos vuelven al juego al terminar esta pregunta.
act-options = Ajustes: equipos, cuándo revelar, cambio de respuesta
act-lock = Bloquear la sala
act-unlock = Desbloquear la sala
act-how-to-join = Cómo entrar y qué comprobar
act-show-key = Mostrar la clave de control
act-pick-quiz = Elegir otro cuestionario
another-quiz = Otro cuestionario
act-end = Terminar ya la partida
ask-end = ¿Terminar ya la partida y mostrar el podio?
ask-end-in-question = ¿Terminar ya la partida? Esta pregunta no contará.
end-the-game = Terminar partida

## More

open-projector = Abrir la página del proyector
projector-language = Idioma del proyector
projector-elsewhere = En otra computadora, abre { $link }
use-console-keys = Usar las teclas de la consola
ssh-fingerprint = Responde «yes» si ssh muestra esta huella:
if-cannot-join = Si alguien no puede entrar, comprueba:
qr-of-teacher-link = Código QR del enlace de docente
scan-to-run = Escanéalo para dirigir la sala desde tu teléfono.
hide-key = Ocultar la clave

## Fixing a closed question. To "void" it is to make it count for nobody.

fix-title = Corregir una pregunta
fix-loading = Cargando las preguntas…
fix-is-void = Anulada
fix-is-now = Ahora { $letters }
fix-is-changed = Cambiada
fix-question = Pregunta { $number }
fix-poll = Una encuesta no tiene respuesta correcta que cambiar.
fix-same-as-before = No hay cambios.
fix-all-questions = Todas las preguntas
fix-what-is-right = Pregunta { $number }: ¿cuál es la correcta?
fix-right-answers = Respuestas correctas
fix-tick-one = Marca al menos una respuesta o anula la pregunta.
fix-unchanged = No hay cambios. Marca o desmarca una respuesta.
fix-save = Guardar respuesta
fix-count-again = Volver a contarla
fix-void = Anular la pregunta
ask-void = ¿Anular la pregunta { $number }? No contará para nadie.
void-it = Anularla

## Typed answers. To "accept" one is to make it count as right. A hidden one is kept off shared screens.

accept-answer = Aceptar
reject-answer = Rechazar
undo-accept = Deshacer
answer-accepted = Aceptada: { $answer }
spoken-near-miss = Una respuesta parecida que puedes aceptar: { $answer }
all-answers = Todas las respuestas
answers-loading = Cargando las respuestas…
answers-waiting = Ocultas, por permitir: { $count }
hidden-answer = Una respuesta oculta
answer-is-hidden = oculta
hide-answer = Ocultar
show-answer = Permitir
warn-of-hidden = Las respuestas ocultas pueden ser groseras o privadas. ¿Está esta pantalla fuera del proyector?
read-hidden = Leer las ocultas

## The class list. A "roster" is the teacher's list of who may join.

students = { $students ->
    [one] { $students } estudiante
   *[other] { $students } estudiantes
}
find-placeholder = Buscar…
find-label = Buscar nombre, ID o equipo
filter-label = Mostrar
filter-all = Todos
filter-thinking = Pensando
filter-away = Sin red
filter-out = Fuera
filter-late = Tarde
filter-flagged = Por revisar
newest-first = Recientes primero
nobody-matches = Nadie coincide.
class-is-empty = Aún no hay nadie.
column-rank = Puesto
column-name = Nombre
column-score = Puntos
column-right = Bien
column-missed = Perdidas
column-strikes = Fallos
state-answered = respondió
state-away = sin red
state-thinking = pensando
state-silent = en blanco
state-flagged = por revisar
state-late = tarde
row-extra-time = tiempo extra { $factor }
row-joined = entró { $when }
row-tally = { $right } bien · { $missed ->
    [one] { $missed } perdida
   *[other] { $missed } perdidas
}
page-previous = Anterior
page-next = Siguiente
page-range = { $first }–{ $last } de { $all }
absent-count = { $count ->
    [one] Falta { $count } de la lista de clase
   *[other] Faltan { $count } de la lista de clase
}
mark-all = Marcar todo ({ $count })
mark-student = Marcar a { $name }
unmark = Desmarcar

## When a student joined

when-earlier = antes
when-seconds = hace { $count } s
when-minutes = hace { $count } min
when-hours = hace { $count } h

## One student. "They" is that one student, whose gender is not known.

all-students = Toda la clase
student-id = ID { $id }
student-joined = Entró { $when }
student-joined-late = Entró tarde, { $when }
student-tally = { points-short }, { $right } bien, { $missed ->
    [one] { $missed } perdida
   *[other] { $missed } perdidas
}
name-may-be-rude = Este nombre podría ofender: en las pantallas compartidas aparece { $shown }. Permítelo o cámbialo abajo.
allow-name = Permitir este nombre
name-allowed = Nombre permitido: { $name }.
new-name = Nuevo nombre
rename = Cambiar
renamed = Nombre cambiado. Conserva su asiento y sus puntos.
extra-time = Tiempo extra
extra-none = ninguno
extra-factor = ×{ $factor }
extra-unlimited = sin límite
extra-time-given = Tiempo extra: { $factor }, desde la próxima pregunta.
extra-time-is-private = No se ve en pantallas compartidas.
another-factor = Otro factor
factor-range = De 1 a 10
set-factor = Fijar
revive-student = Rescatar
clear-strikes = Borrar sus fallos
student-revived = { $name } está en juego y sin fallos.
student-revived-later = { $name } estará en juego y sin fallos al terminar esta pregunta.
hand-over = Pasar el asiento a otro dispositivo
seat-code = Código de asiento
seat-code-how = En el nuevo dispositivo, abre { $link } y escribe esto en lugar del nombre:
seat-code-works-once = Sirve una sola vez, incluso con la sala bloqueada, y desconecta el dispositivo anterior.

## Removing students. Their "marks" are their results.

remove = Sacar
remove-named = Sacar a { $name }
remove-players = Sacar a { players }
remove-from-room = Sacar de la sala
remove-and-free = Sacar y liberar el asiento
remove-later = Sacar a quienes entraron después
ask-remove-named = ¿Sacar a { $name } de la sala?
ask-remove-players = ¿Sacar a { players } de la sala?
ask-remove-and-free = ¿Sacar a quien entró como { $name } y liberar el asiento?
ask-remove-later = { $name } entró { $when }. { $players ->
    [one] ¿Sacar a la persona que entró después?
   *[other] ¿Sacar a las { $players } personas que entraron después?
}
marks-will-be-lost = Se perderán sus respuestas y resultados de esta partida.
marks-are-kept = Sus resultados se conservan, salvo que los borres.
erase-marks = Borrar también sus resultados

## A game's options

options-title = Ajustes
options-save = Guardar
options-saved = Ajustes guardados.
teams-count = { $count ->
    [one] { $count } equipo
   *[other] { $count } equipos
}
teams-none = Sin equipos
teams-from-roster = Según la lista de clase
teams-help = Vale el promedio de cada equipo.
teams-help-in-game = { teams-help } Si cambias esto, se forman otros.
option-reveal = Revelar
reveal-at-close = Al cerrar la ronda
when-i-say = Cuando yo diga
reveal-help = Si esperas para revelar la respuesta, la clase puede debatir y votar otra vez.
option-answers = Cambiar la respuesta
answers-stand = No se permite
answers-changeable = Se permite
answers-help = Si se permite, la pregunta sigue abierta todo su tiempo.
answers-help-in-game = { answers-help } Se aplica desde la próxima pregunta.
option-partial = Aciertos parciales
partial-on = Ganan una parte
partial-off = No ganan nada
partial-help = Para marcar varias opciones, ordenar y emparejar.

## Setting up a quiz. A "pack" is a set of questions that comes with quizcast.

built-in-packs = Paquetes incluidos
setting-questions = Preguntas
setting-all = Todas
setting-all-of = Todas ({ $count })
setting-seconds = Seg. por pregunta
as-written = Según archivo
setting-strikes = Fallos seguidos
setting-board = Filas del marcador
setting-auto = Segundos para avanzar
zero-turns-off = El 0 quita el reloj o el límite de fallos.
strikes-mean = Responder mal o no responder es un fallo. Con tantos seguidos se dejan de sumar puntos, pero la nota sigue contando.
setting-speed = Más puntos por rapidez
setting-names = Permitir números y emojis en nombres
open-lobby = Preparar partida
seats-are-kept = Nadie pierde su asiento.

## Calling the teacher's home

locale-full-stop = { "." }
server-unreachable = El servidor no responde. Revisa tu conexión y prueba otra vez.
server-unreachable-with-file = { server-unreachable } Si modificaste el archivo, vuelve a elegirlo.
server-answered = El servidor respondió { $status }. Prueba otra vez.
your-quizzes = Tus cuestionarios

## The teacher's home, from a room

home = Inicio
untitled = Cuestionario sin título
find-quiz = Buscar un cuestionario
download-marks = Descargar las notas
see-results = Resultados completos
not-your-room-here = Esta sala no es tuya, así que sus notas no están en tu inicio.

## A student who is not on the class list

asks-to-join = { $name } pide entrar.
someone-asks-to-join = Alguien pide entrar.
more-are-asking = También esperan: { $count }.
let-in = Dejar entrar
may-be-listed = ¿Es { $name }?
let-in-as-listed = Sí, dejar entrar
add-as-new = No, añadir a la lista
decline = Rechazar
ask-let-in-rude = Su nombre, { $name }, parece grosero. ¿Dejar que entre con él?

## Work at each student's own pace

tab-grid = Cuadrícula
open-until-ended = Abierta hasta que la cierres
students-need-codes = Cada estudiante entra con su código. Imprime las tarjetas en Códigos, dentro de su clase.
only-while-on = Solo se puede entrar mientras este ordenador esté encendido con quizcast abierto, y desde la misma red. Para deberes, pide a tu centro un servidor de quizcast.
hide-names = Ocultar los nombres
grid-student = Estudiante
grid-where = Progreso
grid-mark = Nota
grid-percent-right = Porcentaje de aciertos
grid-more-students = Más estudiantes
grid-handed-in-count = Entregados: { $count }
grid-working-count = En curso: { $count }
grid-not-begun-count = Sin empezar: { $count }
grid-working = Trabajando
grid-away = Empezó, sin conexión
grid-not-begun = Sin empezar
grid-absent = Ausente
grid-stuck = { $minutes } min en la { $number }
grid-attempt = intento { $attempt }
grid-has-longer = entrega propia
grid-right = Correcta
grid-wrong = Incorrecta
grid-partly = Correcta en parte
grid-given = Respondida
grid-not-asked = No cuenta
grid-on-it = En esta pregunta
grid-blank = Sin respuesta
move-due = Cambiar la entrega
open-work-again = Volver a abrirla
end-work = Cerrarla ya
ask-end-work = ¿Cerrarla ya? Cada intento se entrega tal como está.
days-more = { $days ->
    [one] { $days } día más
   *[other] { $days } días más
}
new-due-time = Nueva entrega
save-due = Guardar
no-due-time = Sin fecha de entrega
same-as-class = La misma que la clase
allow-attempt = Permitir otro intento
has-another-attempt = { $name } tiene un intento más.
more-for-student = Tiempo extra, nombre y plaza

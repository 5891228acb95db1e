### The teacher's home: quizzes, the editor, classes and marks.

## Signing in

teacher-key = Clave de docente
sign-in = Acceder
signing-in = Accediendo…
sign-out = Salir
where-teacher-key-is = Pídela a quien administra este servidor. Se olvida al cerrar sus pestañas.
upload-too-big = Ese archivo supera los { $megabytes } MB, que es lo máximo que se puede enviar.

## Rooms and results

your-rooms = Tus salas
results = Resultados
no-results-yet = Aquí estarán las partidas que dirijas, y solo tú podrás verlas.
earlier-games = Ver partidas anteriores
room-numbered = Sala { $code }
game-numbered = Partida { $id }
own-pace = A su ritmo
still-open = Aún abierta
make-up-of = Recuperación de la partida { $id }
rounds-played = { $rounds ->
    [one] { $rounds } ronda
   *[other] { $rounds } rondas
}
rounds-played-of = { $rounds } de { $questions ->
    [one] { $questions } ronda
   *[other] { $questions } rondas
}
run-room = Dirigir
room-close = Cerrar
ask-close-room = ¿Cerrar la sala { $code }? Sus resultados se conservan.
close-the-room = Cerrar la sala
download-report = Informe
download-decimal-comma = CSV con coma decimal
game-delete = Borrar
ask-delete-game = ¿Borrar para siempre la partida { $id }, con sus nombres y respuestas?
ask-delete-open-game = { ask-delete-game } Sigue abierta en la sala { $code }. La sala se cerrará y la actividad terminará para quienes estén en ella.
delete-the-game = Borrar la partida
close-and-delete = Cerrar la sala y borrar la partida

## What a file holds, and a game's settings

check-summary = { questions } para jugar, { $skipped ->
    [one] { $skipped } omitida
   *[other] { $skipped } omitidas
}, { $warnings ->
    [one] { $warnings } aviso
   *[other] { $warnings } avisos
}
check-skipped = Omitidas ({ $count })
check-warnings = Avisos ({ $count })
check-more-notes = { $count } más
setting-class = Clase
setting-class-example = Ej.: 6.º B
setting-order = Orden
order-ladder = De fácil a difícil
order-shuffled = Al azar
cards-choices = Elegir el reverso
cards-typed = Escribir el reverso
cards-reversed = Elegir el anverso
setting-level = Nivel
setting-category = Categoría
setting-shuffle = Mezclar las opciones
choose-file = Elegir archivo…
open-the-room = Abrir la sala

## Around every screen

tab-quizzes = Cuestionarios
tab-classes = Clases
tab-backup = Copia
where-own-key-is = En tu propio equipo no necesitas clave: abre quizcast y elige Enseñar.
home-is-closed = quizcast no está en marcha. Ábrelo otra vez y elige Enseñar. Esta página continuará.
cannot-show = No se puede mostrar
dismiss = Cerrar
show-more = Ver más

## Quizzes

write-a-quiz = Escribir uno
write-a-quiz-detail = Todo tipo de preguntas, con imágenes y fórmulas
import-a-file = Importar un archivo…
import-a-file-detail = O suéltalo aquí: una hoja de cálculo, un documento o una exportación
paste-questions = Pegar preguntas
paste-questions-detail = De una ficha, un correo o una tabla
no-quiz-found = Ningún cuestionario tiene esas palabras.
ready-made = Listos para jugar
play-quiz = Jugar
play-once-more = Jugar otra vez
play-again-with = Jugar otra vez con { $name }
play-otherwise = Jugar con…
edit-quiz = Editar
copy-quiz = Hacer una copia
copy-of = { $title } (copia)
export-quiz = Exportar
export-as = Exportar { $title }
format-json = quizcast, con todo
export-losses = Ese formato no lo admite todo: { $losses }
quiz-deleted = Se borró { $title }.
quiz-is-outdated = Corregiste la partida { $id }, pero { $title } aún tiene la respuesta anterior en estas preguntas: { $numbers }.
correct-the-quiz = Corregir también el cuestionario
leave-the-quiz = Dejarlo como está
quiz-corrected = { $title } queda corregido.
open-rooms = Salas abiertas ({ $count })
other-rooms = Otras salas abiertas ({ $count })
finished-rooms-help = No hace falta cerrar la sala de una partida terminada. Sus resultados se conservan igualmente.

## Importing

paste-help = Pega preguntas numeradas con sus opciones y respuestas, filas de una hoja de cálculo o tarjetas. Verás cómo se leyeron antes de guardar nada.
pasted-quiz = Preguntas pegadas
read-questions = Leerlas
reading-file = Leyendo { $name }…
check-the-answers = Revisa las respuestas
quiz-title = Título del cuestionario
right-answer = Respuesta correcta
skipped-can-be-mended = Se quedan en el cuestionario, donde puedes arreglarlas. Hasta entonces no se juegan.
discard = Descartar
keep-and-play = Guardar y jugar
keep-and-edit = Guardar y editar
guess-answers = ¿Qué da el archivo como respuesta correcta?
guess-answers-help = Se puede leer de más de una forma. Elige una y revisa las marcas de abajo.
answers-as-text = La respuesta misma
answers-as-letter = La letra de la opción
answers-from-1 = El número de la opción: 1 es la primera
answers-from-0 = El número de la opción: 0 es la primera
answers-1-is-true = 1 es verdadero y 0 es falso
answers-extra = Una opción más, junto a las incorrectas
guess-cards = Son tarjetas. ¿Cómo se preguntan?
guess-shuffle = La respuesta correcta está siempre en el mismo lugar.
guess-encoding = Si las letras de abajo se ven mal, prueba otra codificación.
guess-columns = ¿Qué hay en cada columna?
column-numbered = Columna { $number }
column-question = Pregunta
column-wrong = Una incorrecta
column-choices = Todas las opciones
column-ignored = Omitirla

## Setting a game up

who-plays = ¿Quién juega?
anyone = Cualquiera con el enlace
anyone-plays = Las notas no van a ningún cuaderno, salvo que luego pases la partida a una clase.
class-plays = Las notas van a su cuaderno ({ students }). Los demás tendrán que pedirte entrar.
unfinished-left-out = Las preguntas sin terminar se omiten: { $count }.
quiz-not-ready-here = Aún no hay ninguna pregunta terminada.
fewer-than-asked = Pediste { $count }, pero solo hay { $available }. Se jugarán todas.

## The editor

kind-single = Una opción correcta
kind-multi = Varias correctas
kind-text = Respuesta escrita
kind-number = Número
kind-order = Ordenar
kind-match = Emparejar
kind-poll = Encuesta
kind-open = Pregunta abierta
help-single = Escribe las opciones y marca la correcta.
help-multi = Escribe las opciones y marca todas las correctas.
help-text = Escribe cada forma que se acepta.
help-number = Escribe el número correcto y el margen admitido, como 0,1 o 5%.
help-order = Escribe los elementos en el orden correcto. Se mostrarán mezclados.
help-match = Escribe cada elemento y su pareja. Una pareja sin elemento es una opción incorrecta.
help-poll = Escribe las opciones. Ninguna es correcta y no se califica.
help-open = Cada cual escribe lo que quiera y no se califica.
flaw-skipped = Se omitió al importar. { $why } Se jugará cuando la arregles.
flaw-no-prompt = Para terminarla, escribe la pregunta.
flaw-few-choices = Para terminarla, rellena al menos dos líneas.
flaw-no-right-choice = Para terminarla, marca la opción correcta.
flaw-no-answer = Para terminarla, escribe la respuesta correcta.
flaw-not-a-number = Una respuesta o su margen no es un número.
flaw-few-pairs = Para terminarla, escribe al menos dos parejas y da una a cada elemento.
unfinished = Sin terminar
only-unfinished = Solo sin terminar ({ $count })
find-question = Buscar una pregunta
add-question = Añadir pregunta
duplicate-question = Duplicar la pregunta
delete-question = Borrar la pregunta
move-up = Subir: { $what }
move-down = Bajar: { $what }
question-place = Lugar en el cuestionario
question-kind = Tipo de pregunta
question-points = Puntos
question-seconds = Segundos
usual = Normal
explanation = Explicación
unit = Unidad
tolerance = Margen
match-case = Las mayúsculas cuentan
wildcard = Un * vale por cualquier cosa
anonymous = Respuestas anónimas
add-answer = Añadir una línea
choice-lettered = Opción { $letter }
answer-numbered = Respuesta correcta { $number }
item-numbered = Elemento { $number }
match-numbered = Pareja { $number }
is-right = { $choice } es correcta
add-picture = Añadir una imagen: { $field }
describe-picture = Qué muestra la imagen
remove-picture = Quitar la imagen
students-view = Lo que ve la clase
redo = Rehacer
saving = Guardando…
all-saved = Guardado
kept-in-browser = Aún sin guardar. Este navegador conserva tu trabajo hasta entonces.
not-kept = Aún sin guardar. No cierres esta pestaña hasta entonces.
conflict = Este cuestionario también se modificó en otro sitio.
conflict-merged = Esos cambios ya están aquí, y los tuyos se conservan.
conflict-copies = Si ambos cambiaron la misma pregunta, se conservan las dos versiones. La tuya es la número { $numbers }.
conflict-title = Allí su título era «{ $title }».
editor-help = Teclas y fórmulas
key-next-line = Ir a la línea siguiente
key-line-break = Salto de línea dentro de un texto
key-mark-right = Marcar esta opción como correcta
key-other-question = Ir a la pregunta anterior o siguiente
key-move-question = Mover esta pregunta
markup-maths = Fórmula
markup-code = Código
markup-bold = Negrita
pictures-help = Suelta o pega una imagen en la pregunta, una opción o la explicación.

## Classes

your-classes = Tus clases
why-classes = Con una clase, cada cual entra con su nombre y cada partida va a su cuaderno de notas.
add-a-class = Añadir una clase
class-name = Nombre de la clase
type-names = Estudiantes: escribe o pega uno por línea
make-class = Crear la clase
import-class-list = Importar una lista…
class-list-help = Una hoja de cálculo o una exportación del sistema de tu centro.
tab-students = Estudiantes
column-id = ID
column-team = Equipo
names-were-read = Se leyó: { students }. Revisa los nombres y corrige los que estén mal.
list-added = Altas: { $names }.
list-left = Ya no están en la lista, y conservan sus notas: { $names }.
list-same = No hay altas ni bajas.
add-students = Añadir estudiantes, uno por línea
add-them = Añadir
import-new-list = Importar una lista nueva…
new-list-help = Todos conservan sus notas. Quien no figure en ella se oculta.
student-has-left = Se ocultó a { $name }, y sus notas se conservan.
who-left = Ya no están en la clase
who-left-help = No aparecen en el cuaderno, y sus notas se conservan.
bring-back = Recuperar
erase-student = Borrar para siempre
ask-erase-student = ¿Borrar a { $name }? Su nombre, sus respuestas y sus notas desaparecen de todas las partidas, sin vuelta atrás.
remove-class = Eliminar la clase
ask-remove-class = ¿Eliminar para siempre { $name } y su cuaderno? Sus partidas siguen en tus resultados.
no-such-student = Esa persona ya no está aquí.

## The markbook

markbook = Cuaderno de notas
no-marks-yet = Aún no hay notas. Juega un cuestionario con esta clase y aparecerán aquí.
choose-a-quiz = Elegir un cuestionario
markbook-help = La nota es el porcentaje de todas las preguntas jugadas, así que lo que queda en blanco no suma. «Ausente» significa que no estuvo en esa partida, que no cuenta en su media.
points-are-for-score = En la nota, todas las preguntas valen lo mismo. Los puntos son para el marcador.
was-absent = ausente
not-in-mean = no cuenta
column-mean = Media
column-work = Trabajo
column-day = Día
column-mark = Nota
class-mean = Media de la clase
their-mean = Media: { $mean }
history-chart = Una barra por nota, de la más antigua a la más reciente. La raya es la media de la clase.
earlier-work = Trabajos anteriores
later-work = Trabajos posteriores
gradebook-how = Importa ese archivo en las calificaciones de { $gradebook }. Cada trabajo va sobre 100.
gradebook-needs-ids = { $gradebook } busca por ID, y no lo tienen: { $names }. Añádelos en Estudiantes y descárgalo otra vez.
what-is-hard = Lo que cuesta
hard-questions = Las preguntas más difíciles
hard-questions-help = La parte de la nota que logró la clase la última vez. Un repaso toma hasta { $count }, y prefiere las que hace más que no ve.
no-hard-questions = Ninguna. Una pregunta sigue aquí hasta que la clase logra un 80% en ella.
hard-categories = Categorías
hard-categories-help = La parte de la nota que ha logrado la clase en cada una, de menor a mayor.
make-review = Crear un repaso
review-title = Repaso de { $name }, { $day }

## One game

game-name = Nombre de la partida
no-class = Ninguna
counts-in-mean = Cuenta en la media
column-absent = Ausente
column-student = En la clase
choose-student = ¿Quién era?
not-of-class = Nadie de ella
players-unmatched = Jugadores que no se encontraron en la clase: { $count }. Di quién era cada uno para que su nota llegue al cuaderno.
never-came = No estuvieron en esta partida: { $names }.
missed-means = Perdidas: preguntas que no respondió porque se cortó su conexión o cerraste la ronda antes de tiempo.
absent-means = Ausente: preguntas que terminaron antes de su llegada. Como las perdidas, no suman a la nota.
discrimination = discriminación { $value }
discrimination-means = La discriminación va de −1 a 1. Si supera 0,2, quienes respondieron bien las demás también acertaron esta. Si es negativa, revisa su respuesta.
key-may-be-wrong = Quienes mejor lo hicieron coincidieron en otra respuesta. ¿Es correcta esta?
game-corrected = La pregunta { $number } queda corregida en esta partida, y las notas están al día.

## Backups

save-backup = Guardarlo todo
save-backup-help = Un solo archivo guarda todos tus cuestionarios, imágenes, clases y partidas. Contiene nombres y notas, así que tenlo en un lugar privado.
download-backup = Descargar una copia
restore-backup = Restaurar una copia
restore-backup-help = Puede ser de otro equipo o del servidor de un centro. Su contenido se añade a lo que tienes, sin sustituir nada.
restoring = Restaurando…
restored = Restaurada. Cuestionarios nuevos: { $quizzes }. Clases nuevas: { $classes }. Partidas nuevas: { $games }.

## Setting work

set-work = Mandar como tarea
set-it = Mandarla
see-grid = Ver la cuadrícula
ask-close-work = ¿Cerrar la sala { $code }? Cada intento se entrega tal como está, y nadie podrá volver a ver su nota.
homework = Deberes
homework-detail = Para dentro de una semana, con un segundo intento
a-test = Examen
a-test-detail = Con tiempo y barajado, sin notas hasta que lo cierres
practice-detail = Intentos sin límite, y fuera de la media
who-does-it = ¿Quién la hace?
class-uses-codes = Cada estudiante entra con su código, y las notas van al cuaderno.
see-codes = Ver los códigos
setting-opens = Apertura
setting-due = Entrega
setting-minutes = Minutos
setting-attempts = Intentos
any-number = Sin límite
setting-feedback = Notas y respuestas
feedback-each = Tras cada pregunta
feedback-end = Al entregar
feedback-due = Cuando se cierre
blank-times = Sin apertura, se abre ya. Sin entrega, sigue abierta hasta que la cierres.
shuffle-for-each = Barajar preguntas y opciones para cada estudiante
set-make-up = Mandar la recuperación de { $title }
ask-make-up = ¿Mandar la recuperación de { $title } a { $names }? Queda abierta hasta que la cierres.
make-up-help = Púlsalo para mandar una recuperación a quienes faltaron.
own-practice = Práctica para cada estudiante
own-practice-help = Cada estudiante recibe hasta { $count } de las preguntas que falló. La que acierta vuelve a los dos días, y luego a la semana.
set-own-practice = Mandar práctica
practice-title = Práctica, { $day }

## Students' codes

tab-codes = Códigos
codes-help = El código de cada estudiante abre sus deberes y exámenes, y los de nadie más.
print-slips = Imprimir las tarjetas
slip-help = Tu código de quizcast para { $name }. No lo compartas.
codes-in-live-games = Pedir los códigos también en las partidas en directo
reset-code = Código nuevo
ask-reset-code = ¿Dar un código nuevo a { $name }? El anterior deja de valer y su trabajo se conserva.

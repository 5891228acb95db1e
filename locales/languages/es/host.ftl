### Spanish. Written by a language model; corrections are welcome.

## In a room

wrong-host-key = Esa no es la clave de control de esta sala.
no-game = No hay partida en curso.
end-game-first = Termina esta partida antes de empezar otra.
game-is-over = La partida terminó.
nobody-is-out = Nadie está fuera.
no-closed-round = Esta partida aún no tiene rondas cerradas.
no-open-round = No hay ronda abierta.
already-second-vote = Esta ya es la segunda votación.
no-timer-to-add-to = Esta ronda no tiene límite de tiempo.
time-is-over = Se acabó el tiempo de esta ronda.
round-not-open = La ronda { $round } no está abierta.
round-not-closed = La ronda { $round } no es una ronda cerrada de esta partida.
reveal-or-vote-again = Votación cerrada. Revela la respuesta o pide que voten otra vez.
still-voting = La clase sigue votando. Cierra antes la ronda.
no-such-seat = No hay nadie en el asiento { $seat }.
nobody-to-remove = No hay nadie a quien sacar.
name-in-use = Aquí ya hay alguien que se llama { $name }.
name-already-shown = Ese nombre ya se muestra.
has-no-strikes = { $name } no tiene fallos.
already-void = Esa pregunta ya está anulada.
now-void = Pregunta { $number } anulada. Puntos actualizados.
now-rekeyed = La respuesta de la pregunta { $number } ahora es { $letters }. Puntos actualizados.
now-has-new-key = La pregunta { $number } tiene una respuesta nueva. Las puntuaciones están al día.
now-accepted = «{ $answer }» ya vale como correcta en la pregunta { $number }. Las puntuaciones están al día.
now-not-accepted = Esa respuesta ya no vale en la pregunta { $number }. Las puntuaciones están al día.
no-choices-to-rekey = La pregunta { $number } no tiene opciones correctas que cambiar.
nothing-to-accept = La pregunta { $number } no tiene respuesta escrita que calificar.
nothing-was-typed = La pregunta { $number } no se respondió escribiendo.
time-too-long = El tiempo máximo es de un día.
nothing-to-draw = Ninguna pregunta tiene ese nivel y esa categoría. Cambia uno de los dos.
teams-on-roster = La lista de clase ya asigna los equipos, así que no se pueden formar otros.
teams-out-of-range = Una partida admite de 2 a { $most } equipos.
too-many-consoles = Esta sala ya tiene { $most } consolas. Cierra una primero.
change-undone = El último cambio no se pudo guardar y se deshizo: { $why }.
paused-cannot-save = En pausa, porque no se puede guardar la partida: { $why }. Seguirá cuando se resuelva.
room-moved = la sala ya no está en este servidor

## On a school's server. The page gives each of these its capital letter and its full stop.

wrong-teacher-key = esa no es una clave de docente de este servidor. Pide una a quien lo administra
upload-too-slow = el archivo tardó demasiado en subir. Revisa tu conexión y prueba otra vez
upload-too-large = este servidor admite { $megabytes } MB como máximo. Usa menos preguntas
not-your-room = no tienes ninguna sala con ese código
too-many-rooms = tienes { $most ->
    [one] { $most } sala
   *[other] { $most } salas
} en uso, el máximo que permite este servidor. Cierra una primero
game-gone = no existe la partida { $game }
game-being-played = la partida { $game } está en curso. Corrígela en su sala, o termínala allí primero
database-down = ahora el servidor no puede usar su base de datos. Prueba otra vez en un momento

## Quizzes, classes and backups

no-longer-asking = Esa persona ya no está pidiendo entrar.
class-has-no-students = { $name } no tiene estudiantes. Añade alguno primero.
bad-class-name = El nombre de una clase tiene de 1 a 100 caracteres.
class-name-taken = Ya tienes una clase llamada { $name }.
nothing-to-review = { $name } no tiene nada que repasar: ha acertado todas las preguntas que ha visto.
quiz-too-long = Un cuestionario admite { $most } preguntas como máximo. Divídelo.
quiz-not-ready = Este cuestionario aún no tiene ninguna pregunta terminada.
quiz-gone = Ese cuestionario no existe.
class-gone = Esa clase no existe.
student-gone = Esa persona no está en esta clase.
not-a-backup = Ese archivo no es una copia de seguridad de quizcast, o está incompleto.
backup-is-newer = Esa copia es de una versión más nueva de quizcast. Actualiza primero.
backup-is-damaged = Esa copia está dañada en { $part }. Lo anterior sí se ha restaurado.

## Work at each student's own pace

upgrade-for-own-pace = Esta tarea se hace a tu ritmo. Actualiza quizcast o abre el enlace en un navegador.
only-at-own-pace = Eso es solo para tareas al ritmo de cada estudiante.
not-at-own-pace = Aquí cada estudiante va a su ritmo, así que eso no se puede hacer.
due-too-early = La entrega debe ser en el futuro y después de la apertura.
minutes-out-of-range = Un intento puede durar de 1 a { $most } minutos.
has-attempt-left = A { $name } aún le queda un intento.
give-time-first = Ya se cerró para { $name }. Cambia primero su entrega.
nobody-was-absent = Toda la clase tiene nota en esa partida.
make-up-needs-class = Esa partida no tiene clase, así que no se sabe quién faltó. Muévela primero a una clase.
make-up-needs-marks = Esa partida no tiene columna propia en el cuaderno de notas.
make-up-too-soon = Esa tarea sigue abierta o es distinta para cada estudiante. Mejor dales más tiempo.
nothing-to-practise = No hay nada que practicar. Las preguntas falladas vuelven aquí hasta que se aprenden.

### Spanish. Written by a language model; corrections are welcome.
###
### Glossary: strike = fallo; out = fuera; revive = rescatar; host, teacher = tu profe (to students), docente (as a label);
### to host or run = dirigir; room = sala; seat = asiento; round = ronda; game = partida; quiz = cuestionario;
### void = anular; scoreboard = marcador; leaderboard = récords; class list, roster = lista de clase; rank = puesto;
### player = participante; choice = opción; options = ajustes; join = entrar; remove = sacar; lock = bloquear;
### missed round = perdida; host key = clave de control; teacher key = clave de docente.

## The language itself. Messages that start with "locale-" are settings.

language-name = Español
locale-direction = ltr
locale-formats = es
language = Idioma

## Counts and places. Other messages include these, and so take their arguments.

points = { $points ->
    [one] { $points } punto
   *[other] { $points } puntos
}
points-short = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
}
questions = { $questions ->
    [one] { $questions } pregunta
   *[other] { $questions } preguntas
}
strikes = { $strikes ->
    [one] { $strikes } fallo
   *[other] { $strikes } fallos
}
stars = { $stars ->
    [one] { $stars } estrella
   *[other] { $stars } estrellas
}
seconds = { $seconds ->
    [one] { $seconds } segundo
   *[other] { $seconds } segundos
}
seconds-left = { $seconds ->
    [one] Queda { seconds }
   *[other] Quedan { seconds }
}
seconds-short = { $seconds } s
percent = { $percent }%
ordinal = { $rank }.º
place = { ordinal } de { $players }
more-names = { $count } más

## Names that a room makes up. Keep what is in square brackets, and translate what follows it.

team-name = { $team ->
    [Otters] Nutrias
    [Falcons] Halcones
    [Pandas] Pandas
    [Geckos] Gecos
    [Lynxes] Linces
    [Herons] Garzas
    [Badgers] Tejones
    [Koalas] Koalas
    [Ravens] Cuervos
    [Turtles] Tortugas
    [Yaks] Yaks
    [Squids] Calamares
   *[other] { $team }
}
team-numbered = Equipo { $number }
player-numbered = Participante { $number }

## Getting in

your-name = Tu nombre
room-code = Código de sala
code-is-six-digits = El código de sala tiene seis dígitos, como 482913.
connecting = Conectando…
connection-lost = Sin conexión. Reconectando…
room-closed = Tu profe cerró la sala.
no-such-room = Ninguna sala tiene ese código. Míralo en la pantalla de tu profe.
wrong-protocol = Este servidor usa el protocolo { $ours }, no el { $theirs }. Usa la misma versión de quizcast que tu profe.
room-locked = Esta sala está bloqueada. Pide a tu profe que la desbloquee.
room-full = No quedan asientos en esta sala.
name-blank = Falta tu nombre. Escribe el que usas siempre.
name-too-long = Ese nombre es muy largo. Usa 24 caracteres como máximo.
name-many-marks = Ese nombre tiene demasiados signos en una letra.
name-has-digits = El nombre no puede llevar números. Usa solo letras.
name-has-emoji = El nombre no puede llevar emojis. Usa solo letras.
name-starts-badly = El nombre debe empezar con una letra.
name-lone-accent = Cada acento del nombre debe ir sobre una letra.
name-has-symbols = El nombre no puede llevar símbolos. Usa letras, espacios, guiones, apóstrofos o puntos.
name-has-hidden = El nombre no puede llevar caracteres invisibles ni de control. Escríbelo otra vez, sin pegarlo.
name-not-saved = No se pudo guardar tu nombre. Prueba otra vez o escríbelo de otra forma.
ask-for-seat-code = Si eres tú, pide a tu profe un código de asiento y escríbelo aquí.
name-taken = Aquí ya hay alguien que se llama { $name }. Añade una inicial. { ask-for-seat-code }
student-taken = Alguien ya entró con ese nombre o ID. { ask-for-seat-code }
roster-shared-name = Ese nombre se repite en la lista de clase. Escribe tu ID de estudiante.
roster-no-such-name = Ese nombre no está en la lista de clase. Escríbelo como lo tiene tu profe.
roster-no-such-student = Eso no está en la lista de clase. Escribe tu nombre como lo tiene tu profe, o tu ID de estudiante.
waiting-to-be-let-in = Esperando a que tu profe te deje entrar…
too-many-asking = Hay demasiadas solicitudes. Prueba en un momento.
not-let-in = Tu profe no te ha dejado entrar. Escribe tu nombre como está en la lista.
no-such-token = Esta sala no reconoce tu asiento. Vuelve a entrar.
seat-moved = Tu profe pasó tu asiento a otro dispositivo.
seat-opened-elsewhere = Tu asiento está ahora en otra ventana.
seat-taken-over = Tu asiento está ahora en otra ventana o dispositivo.
removed = Tu profe te sacó de esta sala.
cannot-save = Ahora no se puede guardar la partida. Seguirá en cuanto se pueda.
paused-until-saved = La partida está en pausa hasta que se pueda guardar.

## The lobby and the rules

you-are-in = ¡Ya estás dentro, { $name }!
your-team = Tu equipo: { $team }
players-here = { $players ->
    [1] Por ahora solo estás tú
   *[other] Ya hay { $players } participantes
}
waiting-to-start = Esperando a que tu profe empiece…
rules = Reglas
how-to-play = Cómo se juega
rule-points = Si aciertas, ganas los puntos de la pregunta.
rule-speed = Cuanto antes aciertes, más puntos ganas.
rule-strike-limit = { $limit ->
    [0] En esta partida nadie queda fuera.
    [1] Con un solo fallo quedas fuera.
   *[other] Con { $limit } fallos seguidos quedas fuera.
}
rule-first-answer = Vale tu primera respuesta, salvo que la pregunta diga que puedes cambiarla.
rule-strike = Responder mal o no responder es un fallo. Un acierto borra tus fallos.
rule-out = Si quedas fuera, ya no sumas puntos, pero sigue respondiendo: cuenta para tu porcentaje de aciertos.
rule-connection = Si se corta la conexión, conservas tu asiento y vuelves automáticamente.

## A question. $choice is a letter from A to F, and $letters is such as "A, B or C".

question-progress = Pregunta { $number } de { $of }
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
worth-with-speed = { points } × rapidez
first-vote = 1.ª votación
second-vote = 2.ª votación
paused = En pausa
paused-with-seconds = En pausa · { $seconds } s
no-timer = Sin reloj
time-is-up = ¡Tiempo!
voting-over-label = Votación cerrada
voting-over = Votación cerrada.
voting-over-waiting = Votación cerrada. Esperando a tu profe…
host-paused = Tu profe puso la partida en pausa.
talk = A debatir, y luego a votar otra vez.
talk-first = Primero, a debatir. Tu profe abrirá la votación.
last-answers = Esperando las últimas respuestas…
answer-prompt = Tu respuesta: ¿{ $letters }?
answer-prompt-changeable = { answer-prompt } Puedes cambiarla.
press-letters = Pulsa { $letters }
digit-doubted = { $digit } elige la { $choice }. Púlsalo otra vez, o pulsa una letra.
first-answer-stands = Vale tu primera respuesta: { $choice }
paused-answer-later = En pausa. Responde cuando siga la partida.
answer-sending = Enviando la { $choice }…
answer-held-up = En pausa. La { $choice } se enviará si tu profe reanuda la partida.
answer-locked-in = Respuesta { $choice } recibida. ¡Suerte!
answer-in-changeable = { $choice } recibida. Aún puedes cambiarla.
answer-in-overtime = { $choice } recibida. { last-answers }
answer-in-held = Elegiste la { $choice }. Esperando a tu profe…
answer-too-late = La { $choice } llegó tarde.
last-strike = Un fallo más y quedas fuera
out-keep-practising = Estás fuera, ¡pero sigue practicando!
round-not-begun = Esa ronda aún no ha empezado.
round-over = Ya es tarde: esa ronda terminó.
round-paused = La partida está en pausa. Responde cuando se reanude.
already-answered = Ya elegiste la { $choice }, y vale tu primera respuesta.
pick-a-letter = Elige una letra de la A a la { $last }.

## How a round went. A "void" question counts for nobody.

verdict-correct = ¡Correcto!
verdict-wrong = Incorrecto
verdict-missed = Te perdiste esta. No es fallo.
verdict-void = Pregunta anulada
verdict-over = Terminó la ronda
verdict-joined = Juegas desde la próxima pregunta
answer-lost = Tu respuesta, la { $choice }, no llegó a tiempo.
change-lost = Tu cambio a la { $choice } no llegó a tiempo: vale la { $kept }.
your-first-vote = Primero votaste por la { $choice }.
strike-count = Fallo { $strikes } de { $limit }
strikes-cleared = Fallos borrados
just-out = Llegaste al límite de fallos y estás fuera. ¡Sigue respondiendo! Cuenta para tu porcentaje.
out-and-practising = Fuera, pero practicando
team-place = { $team }: { ordinal }
question-void = Anulada: no cuenta para nadie.
question-rekeyed = Tu profe cambió la respuesta: ahora es { $letters }.
scoreboard = Marcador
teams = Equipos
waiting-for-host = Esperando a tu profe…
next-question-in = Próxima pregunta en { $seconds } s
final-results-in = Resultados finales en { $seconds } s
wait-for-next = Esta ronda terminó. Espera la próxima pregunta.

## What the host has done to a player

notice-renamed = Tu profe cambió tu nombre a { $name }.
notice-points-given = Una corrección te dio { points }: tienes { $score }.
notice-points-taken = Una corrección te quitó { points }: tienes { $score }.
notice-back-in = ¡Vuelves al juego!
notice-no-strikes = Se borraron tus fallos.
notice-fewer-strikes = Ahora solo tienes { strikes }.
notice-more-strikes = Tras una corrección, tienes { strikes }.
notice-team = Ahora tu equipo es { $team }.
notice-skipped = Tu profe saltó la pregunta { $number }.

## The end

game-over = Fin de la partida
game-ended = Esta partida terminó
you-won = ¡Ganaste! { place }
you-finished = Tu puesto: { place }
right-of-attended = { $correct ->
    [one] { $correct } acierto de { $attended }
   *[other] { $correct } aciertos de { $attended }
}
percent-of-all = { percent } del total de { questions }
final-scores = Marcador final
your-answers = Tus respuestas
no-answer = Sin respuesta
missed = Perdida
stay-for-next = Quédate para el próximo cuestionario.
comment-90 = ¡Excelente!
comment-80 = ¡Buen trabajo!
comment-70 = Bien hecho. Ya sabes casi todo.
comment-70-cheeky = Bueno, lo intentaste.
comment-60 = Vas por buen camino. Solo te falta un poco de práctica.
comment-60-cheeky = ¿Y si pruebas con más libros y menos pantalla?
comment-low = Lo que hoy no te salió, mañana te puede salir.

## A kind word after each answer. Don't translate these word for word: say something as warm, and keep them all different.

phrase-right-1 = ¡Eso es!
phrase-right-2 = Esa te la sabías.
phrase-right-3 = ¡Así se hace!
phrase-right-4 = Diste en el clavo.
phrase-right-5 = Ni más ni menos.
phrase-right-6 = Muy bien pensado.
phrase-right-7 = No se te escapa una.
phrase-right-8 = Otra para la colección.
phrase-right-9 = Tus neuronas están de fiesta.
phrase-right-10 = Impecable.
phrase-right-11 = Contigo parece fácil.
phrase-right-12 = ¡Qué buen ojo!
phrase-right-13 = Te ganaste un aplauso.
phrase-right-14 = Se nota que prestas atención.
phrase-right-15 = ¡Qué puntería!
phrase-right-16 = Y sin despeinarte.
phrase-right-17 = Esa respuesta merece un marco.
phrase-wrong-1 = Esta vez no pudo ser.
phrase-wrong-2 = Ahora ya lo sabes.
phrase-wrong-3 = Esa tenía su truco.
phrase-wrong-4 = De los errores se aprende.
phrase-wrong-5 = No pasa nada.
phrase-wrong-6 = Había que intentarlo.
phrase-wrong-7 = La próxima vez te sale.
phrase-wrong-8 = Esta va para el cuaderno.
phrase-wrong-9 = Sonaba bien, ¿verdad?
phrase-wrong-10 = Nadie nace sabiendo.
phrase-wrong-11 = Para eso practicamos.
phrase-wrong-12 = ¡Ánimo!
phrase-wrong-13 = Tu cerebro acaba de crecer un poco.
phrase-wrong-14 = Esta ya no se te olvida.
phrase-wrong-15 = Atreverse también tiene mérito.
phrase-wrong-16 = Le pasa a cualquiera.
phrase-wrong-17 = Respira hondo y adelante.

## Kinds of question

how-multi = Marca todas las correctas
how-text = Escribe tu respuesta
how-number = Escribe un número
how-order = Ponlos en orden
how-match = Empareja cada uno
how-poll = Elige una. No hay respuesta correcta.
how-open = Di lo que piensas. No hay respuesta correcta.
key-changed = El anfitrión cambió la respuesta correcta.
type-student-code = Escribe el código que te dio tu docente.

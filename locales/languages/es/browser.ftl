### Spanish. Written by a language model; corrections are welcome.

## Before the page has started

not-started = Esta página no se inició. Recárgala y comprueba que JavaScript esté activado y el navegador, actualizado.
not-started-terminal = También puedes jugar en una terminal. Escribe esto y dale el enlace de esta página:
announcements = Avisos

## Getting in

join-a-game = Entra a jugar
join = Entrar
joining = Entrando…
code-is-on-screen = Los seis dígitos están en la pantalla de tu profe.
link-leads-nowhere = Ese enlace no lleva a ninguna sala. { code-is-six-digits }
spoken-code = Código de sala { $digits }
another-code = Escribir otro código
continue-as = Seguir como { $name }
someone-elses-name = ¿No eres tú? Tu nombre
code-or-id = Si tu profe te dio un código o un ID, escríbelo.
ask-to-join = Pedir entrar como { $name }
no-room-title = No hay sala { $code }
try-again = Reintentar
playing-elsewhere = Estás jugando en otra parte
play-here = Seguir aquí
join-as-someone-else = Entrar con otro nombre
not-you = ¿No eres { $name }? Entra con otro nombre
left-the-room = Saliste de la sala
join-again = Volver a entrar
out-of-date = Esta página está desactualizada
reload-to-join = Recárgala para entrar.
reload = Recargar
locked-title = La sala está bloqueada
could-not-join = No pudiste entrar
have-seat-code = Tengo un código de asiento
seat-gone = Ya no tienes asiento en esta sala. Vuelve a entrar.
connecting-title = Conectando
loading = Cargando…
cannot-reach = La sala no responde. Reintentando…
check-wifi = Revisa el wifi y que la sala siga abierta.

## Playing

rule-tap = Toca una opción o pulsa su letra.
answer-with-keys = Responde con las teclas A a F, o 1 a 6
back-to-game = Volver a la partida
spoken-lobby = Ya estás dentro. { $title } empezará cuando diga tu profe.
spoken-question = { question-progress }. { $prompt } { $choices }
spoken-answer = La respuesta es { $answers }.
more-choices = Más opciones
minutes-short = { $minutes }min
tag-waiting = Sin enviar
tag-yours = Tu respuesta
tag-late = Llegó tarde
mark-right = Correcta
mark-right-answer = Respuesta correcta
mark-no-strike = No es fallo
votes = { $votes ->
    [one] { $votes } voto
   *[other] { $votes } votos
}
votes-at-first = { votes } al principio; después,

## Scoreboards and the end

row-you = (tú)
row-your-team = (tu equipo)
after-score = { $points ->
    [one] punto
   *[other] puntos
}
after-team-score = puntos de promedio
moved-up = Sube { $places }
moved-down = Baja { $places }
row-out = Fuera
strikes-of-limit = { strikes } de { $limit }
podium = Podio
question-numbered = Pregunta { $number }
stay-on-page = Quédate en esta página para jugar otra vez.

## Pictures

a-picture = Una imagen
picture-late = La imagen sigue cargándose…
enlarge = Ampliar la imagen
enlarge-choice = Ampliar la imagen { $letter }
enlarged = Imagen ampliada
zoom-in = Acercar
zoom-out = Alejar
close-picture = Cerrar la imagen
your-code = Tu código de estudiante

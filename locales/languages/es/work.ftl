### Work that each student does at their own pace.

## Its terms

practice = Práctica
work-opens = Se abre: { $time }
work-due = Entrega: { $time }
work-was-due = Se cerró: { $time }
work-minutes = { $minutes ->
    [one] Tienes { $minutes } minuto desde que empieces. El reloj sigue aunque salgas.
   *[other] Tienes { $minutes } minutos desde que empieces. El reloj sigue aunque salgas.
}
work-attempts = { $attempts ->
    [0] Puedes intentarlo cuantas veces quieras.
    [one] Tienes un intento.
   *[other] Tienes { $attempts } intentos.
}
work-feedback-each = Ves la respuesta tras cada pregunta, así que vale tu primera respuesta.
work-feedback-end = Puedes saltar, volver y cambiar respuestas. Verás tu nota al entregar.
work-feedback-due = Puedes saltar, volver y cambiar respuestas. Verás tu nota cuando se cierre para todos.
work-is-saved = Cada respuesta se guarda al momento.
work-return-code-is = Para seguir en otro dispositivo, escribe esto como nombre:
work-return-code = { work-return-code-is } { $code }
work-use-your-code = Con tu código puedes seguir más tarde, en cualquier dispositivo.

## Doing it

work-begin = Empezar
work-try-again = Otro intento
work-next = Siguiente
work-skip = Saltar
work-previous = Pregunta anterior
work-back = Volver
work-all-questions = Todas las preguntas. Respondidas:
work-answered = { $answered } de { $of } respondidas
work-all-answered = Todas las preguntas tienen respuesta.
work-is-answered = { $number }: respondida
work-is-blank = { $number }: sin responder
work-saved = Guardada.
work-saved-changeable = Guardada. Puedes cambiarla hasta que entregues.
work-will-be-sent = Aún sin enviar. Saldrá en cuanto vuelva la conexión.
work-time-left = Quedan { $time }
work-minutes-left = { $minutes ->
    [one] Queda menos de { $minutes } minuto.
   *[other] Quedan menos de { $minutes } minutos.
}
work-stop = Salir en este dispositivo
work-hand-in = Entregar
work-ask-blanks = { $count ->
    [one] { $count } pregunta está sin responder. ¿Entregar igualmente?
   *[other] { $count } preguntas están sin responder. ¿Entregar igualmente?
}
work-go-to-blank = Volver a responder
work-hand-in-anyway = Entregar igualmente

## Afterwards

work-handed-in = Entregado
work-your-mark = Tu nota: { percent }.
work-counted-mark = El intento que cuenta obtuvo { percent }.
work-marks-later = Vuelve a ver tu nota cuando se cierre para todos.
work-key-later = Verás las respuestas tras tu último intento.
work-attempts-left = { $attempts ->
    [one] Te queda { $attempts } intento.
   *[other] Te quedan { $attempts } intentos.
}

## What a room refuses

work-not-open = Aún no se ha abierto.
work-closed = Ya se ha cerrado.
work-not-begun = Aún no has empezado.
already-handed-in = Ya se ha entregado.
no-attempts-left = Ya has usado todos tus intentos.
no-such-question = No hay pregunta { $number }.
nothing-set-for-you = Aquí no hay nada pendiente para ti.
too-many-changes = No se pueden guardar más cambios. Aún puedes entregar.

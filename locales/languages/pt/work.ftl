### Work that each student does at their own pace.

## Its terms

practice = Treino
work-opens = Abre: { $time }
work-due = Prazo: { $time }
work-was-due = Encerrada: { $time }
work-minutes = { $minutes ->
    [1] Ao começar, você tem { $minutes } minuto. O tempo corre mesmo se você sair.
   *[other] Ao começar, você tem { $minutes } minutos. O tempo corre mesmo se você sair.
}
work-attempts = { $attempts ->
    [0] Você pode tentar quantas vezes quiser.
    [1] Você tem uma tentativa.
   *[other] Você tem { $attempts } tentativas.
}
work-feedback-each = Você vê a resposta certa após cada pergunta, então vale sua primeira resposta.
work-feedback-end = Você pode pular, voltar e mudar respostas. A nota sai quando você entregar.
work-feedback-due = Você pode pular, voltar e mudar respostas. A nota sai quando a atividade encerrar para toda a turma.
work-is-saved = Cada resposta é salva na hora.
work-return-code-is = Para continuar em outro aparelho, digite isto como nome:
work-return-code = { work-return-code-is } { $code }
work-use-your-code = Com seu código, você pode continuar depois, em qualquer aparelho.

## Doing it

work-begin = Começar
work-try-again = Tentar de novo
work-next = Próxima
work-skip = Pular
work-previous = Pergunta anterior
work-back = Voltar
work-all-questions = Todas as perguntas. Respondidas:
work-answered = Respondidas: { $answered } de { $of }
work-all-answered = Todas as perguntas têm resposta.
work-is-answered = { $number }: respondida
work-is-blank = { $number }: sem resposta
work-saved = Resposta salva.
work-saved-changeable = Resposta salva. Pode mudar até entregar.
work-will-be-sent = Ainda não enviada. O envio será feito assim que a conexão voltar.
work-time-left = { $time } para o fim
work-minutes-left = { $minutes ->
    [1] Falta menos de { $minutes } minuto.
   *[other] Faltam menos de { $minutes } minutos.
}
work-stop = Sair deste aparelho
work-hand-in = Entregar
work-ask-blanks = { $count ->
    [1] { $count } pergunta está sem resposta. Entregar mesmo assim?
   *[other] { $count } perguntas estão sem resposta. Entregar mesmo assim?
}
work-go-to-blank = Voltar e responder
work-hand-in-anyway = Entregar mesmo assim

## Afterwards

work-handed-in = Entregue
work-your-mark = Sua nota: { percent }.
work-counted-mark = A tentativa que conta teve nota { percent }.
work-marks-later = Volte para ver a nota quando a atividade encerrar para toda a turma.
work-key-later = Você verá as respostas após a última tentativa.
work-attempts-left = { $attempts ->
    [1] Você tem mais { $attempts } tentativa.
   *[other] Você tem mais { $attempts } tentativas.
}

## What a room refuses

work-not-open = A atividade ainda não abriu.
work-closed = A atividade foi encerrada.
work-not-begun = Você ainda não começou.
already-handed-in = A atividade já foi entregue.
no-attempts-left = Você já usou todas as tentativas.
no-such-question = A pergunta { $number } não existe.
nothing-set-for-you = Não há nada para você fazer aqui.
too-many-changes = Não é possível salvar mais mudanças. Você ainda pode entregar.

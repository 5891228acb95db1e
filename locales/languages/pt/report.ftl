### The printed report of a game.

report-title = { $title } · resultados do quizcast
report-date = { $day } de { $month ->
    [1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
   *[12] dezembro
} de { $year }, { $time }
report-game = jogo { $game }
report-unfinished = não concluído
report-students = Estudantes
report-questions = Perguntas
report-mean = Média
report-spread = Estudantes por percentual de acerto
report-doubt = A resposta da pergunta { $number } pode estar errada.
report-doubt-detail = Consta { $key }, mas quem se saiu melhor escolheu { $choice }.

## The students. These head narrow columns.

report-rank = Pos.
report-name = Nome
report-score = Pontos
report-right = Certas
report-wrong = Erradas
report-timed-out = Tempo esgotado
report-missed = Perdidas
report-absent = Ausente
report-percent = Percentual
report-of-attended = Das que jogou
report-partial = Parciais
report-unscored = Sem nota
report-missed-note = “Perdidas” são rodadas em que a conexão caiu ou que fecharam antes do tempo; “Ausente”, as que acabaram antes de a pessoa entrar. “Das que jogou” não conta nenhuma delas.
report-never-came = Não compareceram
report-team = Equipe
report-players = Participantes
report-mean-score = Média de pontos

## Tags beside a student's name

report-out = fora
report-revived = voltou ao jogo
report-late = com atraso
report-extra-time = tempo { $factor }
report-unlimited-time = tempo ilimitado
report-flagged = nome suspeito

## The questions

report-percent-right = { $percent } de acerto
report-median = mediana { $seconds } s
report-discrimination = discriminação { $value }
report-void = anulada
report-rekeyed = resposta alterada
report-gain = { $gain } pontos percentuais na segunda votação
report-key-doubted = a resposta pode estar errada
report-discrimination-note = A discriminação vai de −1 a 1. Acima de 0,2, quem foi bem nas outras perguntas também acertou esta.

## The kinds of question beyond a single choice. A mark is from 0 to 1.

report-mean-mark = nota média { $mark }
report-anonymous = anônima
report-in-place = As barras mostram quantas pessoas acertaram cada posição
report-accepted = Aceitas:
report-lowest = Menor:
report-middle = Mediana:
report-highest = Maior:
report-too-low = Abaixo:
report-too-high = Acima:
report-letters = Letras como apareceram no jogo:
report-response = Resposta
report-mark = Nota

## Every answer. A sign stands before each but the first.

report-every-answer = Todas as respostas
report-sign-right = certa
report-sign-wrong = errada
report-sign-void = anulada
report-sign-timed-out = tempo esgotado
report-sign-missed = perdida
report-sign-absent = ausente
report-sign-partial = acerto parcial
report-sign-answered = respondida, não vale nota
report-sign-unanswered = sem resposta, não vale nota

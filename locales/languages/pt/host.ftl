### What the server tells a teacher.

## In a room

wrong-host-key = Essa não é a chave de controle desta sala.
no-game = Não há jogo em andamento.
end-game-first = Encerre este jogo antes de começar outro.
game-is-over = O jogo acabou.
nobody-is-out = Ninguém está fora.
no-closed-round = Nenhuma rodada deste jogo foi fechada.
no-open-round = Não há rodada aberta.
already-second-vote = Esta já é a segunda votação.
no-timer-to-add-to = Esta rodada não tem limite de tempo para aumentar.
time-is-over = O tempo desta rodada acabou.
round-not-open = A rodada { $round } não está aberta.
round-not-closed = A rodada { $round } não é uma rodada fechada deste jogo.
reveal-or-vote-again = A votação acabou. Revele a resposta ou peça à turma que vote de novo.
still-voting = A turma ainda está votando. Feche a rodada primeiro.
no-such-seat = Não há ninguém no lugar { $seat }.
nobody-to-remove = Não há ninguém para remover.
name-in-use = Alguém aqui já se chama { $name }.
name-already-shown = Esse nome já está visível.
has-no-strikes = { $name } não tem falhas.
already-void = Essa pergunta já foi anulada.
now-void = A pergunta { $number } foi anulada. Pontos atualizados.
now-rekeyed = A resposta da pergunta { $number } agora é { $letters }. Pontos atualizados.
now-has-new-key = A pergunta { $number } tem nova resposta. Pontos atualizados.
now-accepted = “{ $answer }” agora vale na pergunta { $number }. Pontos atualizados.
now-not-accepted = Essa resposta deixou de valer na pergunta { $number }. Pontos atualizados.
no-choices-to-rekey = A pergunta { $number } não tem opções certas para mudar.
nothing-to-accept = A pergunta { $number } não tem resposta digitada para corrigir.
nothing-was-typed = A pergunta { $number } não era de resposta digitada.
time-too-long = O tempo pode ser de um dia, no máximo.
nothing-to-draw = Nenhuma pergunta tem esse nível e essa categoria. Mude um dos dois.
teams-on-roster = A lista da turma já define as equipes, por isso não é possível formar outras.
teams-out-of-range = Um jogo pode ter de 2 a { $most } equipes.
too-many-consoles = Esta sala já tem { $most } consoles. Feche um primeiro.
change-undone = Não foi possível salvar a última mudança, que foi desfeita: { $why }.
paused-cannot-save = Em pausa, pois não é possível salvar o jogo: { $why }. Ele continua quando isso for resolvido.
room-moved = a sala não está mais neste servidor

## On a school's server. The page gives each of these its capital letter and its full stop.

wrong-teacher-key = essa não é uma chave de professor deste servidor. Peça uma a quem o administra
upload-too-slow = o envio demorou demais. Verifique a conexão e tente de novo
upload-too-large = este servidor aceita até { $megabytes } MB. Use menos perguntas
not-your-room = você não tem nenhuma sala com esse código
too-many-rooms = você chegou ao limite de salas em uso neste servidor ({ $most }). Feche uma primeiro
game-gone = o jogo { $game } não existe
game-being-played = o jogo { $game } está em andamento. Corrija-o na sala, ou encerre-o lá primeiro
database-down = o servidor está sem acesso ao banco de dados. Tente daqui a pouco

## Quizzes, classes and backups

no-longer-asking = Essa pessoa não está mais pedindo para entrar.
class-has-no-students = A turma { $name } não tem estudantes. Adicione alguns primeiro.
bad-class-name = O nome da turma deve ter de 1 a 100 caracteres.
class-name-taken = Você já tem uma turma chamada { $name }.
nothing-to-review = A turma { $name } não tem o que revisar: acertou todas as perguntas até agora.
quiz-too-long = Um quiz pode ter até { $most } perguntas. Divida-o.
quiz-not-ready = Este quiz ainda não tem nenhuma pergunta completa.
quiz-gone = Esse quiz não existe.
class-gone = Essa turma não existe.
student-gone = Essa pessoa não está nesta turma.
not-a-backup = Esse arquivo não é um backup do quizcast, ou está incompleto.
backup-is-newer = Esse backup é de uma versão mais nova do quizcast. Atualize primeiro.
backup-is-damaged = Esse backup está danificado em { $part }. O que vinha antes foi restaurado.

## Work at each student's own pace

upgrade-for-own-pace = Esta atividade é feita no seu ritmo. Atualize o quizcast ou abra o link num navegador.
only-at-own-pace = Isso só vale para atividades no ritmo de cada estudante.
not-at-own-pace = Aqui cada estudante segue o próprio ritmo, então isso não é possível.
due-too-early = O prazo deve estar no futuro e ser depois da abertura.
minutes-out-of-range = Uma tentativa pode ter de 1 a { $most } minutos.
has-attempt-left = { $name } ainda tem uma tentativa.
give-time-first = O prazo de { $name } já acabou. Mude o prazo primeiro.
nobody-was-absent = Toda a turma tem nota nesse jogo.
make-up-needs-class = Esse jogo não tem turma, então não se sabe quem faltou. Mova-o para uma turma primeiro.
make-up-needs-marks = Esse jogo não tem coluna própria no diário de notas.
make-up-too-soon = Essa atividade ainda está aberta ou varia para cada estudante. Em vez disso, dê mais prazo.
nothing-to-practise = Nada para treinar agora. As perguntas que você errou voltam aqui até serem aprendidas.

### What the student's page says, and what the other pages share with it. Some of it is only read out by screen readers.

## Before the page has started

not-started = A página não iniciou. Recarregue e veja se o JavaScript está ativo e o navegador, atualizado.
not-started-terminal = Você também pode jogar num terminal. Digite isto e informe o link desta página:
announcements = Avisos

## Getting in

join-a-game = Entrar num jogo
join = Entrar
joining = Entrando…
code-is-on-screen = Os seis dígitos estão na tela do professor.
link-leads-nowhere = Esse link não leva a nenhuma sala. { code-is-six-digits }
spoken-code = Código da sala { $digits }
another-code = Usar outro código
continue-as = Continuar como { $name }
someone-elses-name = Outra pessoa? Seu nome
code-or-id = Se recebeu um código ou ID na aula, digite-o.
ask-to-join = Pedir para entrar como { $name }
no-room-title = A sala { $code } não existe
try-again = Tentar de novo
playing-elsewhere = Jogo em outra tela
play-here = Jogar aqui
join-as-someone-else = Entrar como outra pessoa
not-you = Não é { $name }? Entre como outra pessoa
left-the-room = Você saiu da sala
join-again = Entrar de novo
out-of-date = Página desatualizada
reload-to-join = Recarregue para entrar.
reload = Recarregar
locked-title = A sala está trancada
could-not-join = Não foi possível entrar
have-seat-code = Tenho um código de lugar
seat-gone = Seu lugar não está mais nesta sala. Entre de novo.
connecting-title = Conectando
loading = Carregando…
cannot-reach = Sem conexão com a sala. Ainda tentando…
check-wifi = Verifique o Wi-Fi e se a sala continua aberta.

## Playing

rule-tap = Toque numa opção ou tecle a letra.
answer-with-keys = Responder com as teclas A a F, ou 1 a 6
back-to-game = Voltar ao jogo
spoken-lobby = Você entrou. { $title } começa quando o professor iniciar.
spoken-question = { question-progress }. { $prompt } { $choices }
spoken-answer = A resposta é { $answers }.
more-choices = Mais opções
minutes-short = { $minutes }min
tag-waiting = Não enviada
tag-yours = Sua resposta
tag-late = Tarde demais
mark-right = Certa
mark-right-answer = Resposta certa
mark-no-strike = Sem falha
votes = { $votes ->
    [1] { $votes } voto
   *[other] { $votes } votos
}
votes-at-first = { votes } no início, depois

## Scoreboards and the end

row-you = (você)
row-your-team = (sua equipe)
after-score = { $points ->
    [1] ponto
   *[other] pontos
}
after-team-score = pontos em média
moved-up = Subiu { $places }
moved-down = Desceu { $places }
row-out = Fora
strikes-of-limit = { strikes } de { $limit }
podium = Pódio
question-numbered = Pergunta { $number }
stay-on-page = Fique nesta página para jogar o próximo.

## Pictures

a-picture = Uma imagem
picture-late = A imagem ainda está carregando…
enlarge = Ampliar a imagem
enlarge-choice = Ampliar a imagem { $letter }
enlarged = Imagem ampliada
zoom-in = Aumentar
zoom-out = Diminuir
close-picture = Fechar a imagem
your-code = Seu código de estudante

### What a student reads of the kinds of question beyond a single choice.

## What the server says of a response

tick-one-or-more = Marque uma ou mais opções, sem repetir.
order-every-item = Ordene todos os itens, sem repetir.
match-every-item = Dê uma opção a cada item.
pick-just-one = Escolha só uma opção.
answer-blank = Digite uma resposta primeiro.
answer-too-long = A resposta pode ter até { $most } caracteres.
not-a-number = Isso não é um número. Tente algo como 12 ou 3,5 ou 7/2.
number-ambiguous = Você quis dizer { $one } ou { $other }?
number-out-of-range = Esse número é grande ou pequeno demais.
number-over-zero = O denominador não pode ser 0.
already-responded = Você já respondeu, e vale a primeira resposta.
phrase-partly-first = Uma parte você sabia.
phrase-partly-second = Está no caminho.
phrase-partly-third = Já é um começo.

## Answering

is-anonymous = Anônima: a resposta não fica ligada ao seu nome.
not-marked = Não vale nota
response-in-changeable = { response-in } Ainda pode mudar.
change-unsent = A mudança ainda não foi enviada.
response-held-up = Em pausa. Sua resposta só será enviada se o jogo voltar.
response-late = Sua resposta chegou tarde.
match-has-gaps = Há itens sem par. Envie de novo para deixar em branco.
match-choose = Escolha…
tap-in-order = Toque do primeiro ao último ou use as setas.
spoken-ticks = Marcadas: { $letters }
keypad-minus = Menos
keypad-decimal = Separador decimal
keypad-fraction = Barra de fração
keypad-space = Espaço
keypad-power = Vezes dez elevado a
answer-with-letters = Responder com as letras ou os números das opções
rule-partly-right = Um acerto parcial pode valer parte dos pontos.
rule-partly-right-strike = { rule-partly-right } Menos da metade é falha.
rule-half-made = Quando o tempo acaba, o que você já fez é enviado.
move-item-up = Subir: { $item }
move-item-down = Descer: { $item }
item-moved = { $item } agora está na posição { $place }.
send-answer = Enviar
response-sending = Enviando sua resposta…
response-in = Resposta recebida.

## After the round

verdict-partial = Acerto parcial: { $percent }%
verdict-thanks = Agradecemos sua resposta
response-lost = Sua resposta não chegou a tempo.
response-change-lost = A mudança não chegou a tempo: vale a resposta anterior.
your-first-response = Seu primeiro voto: { $answer }
you-ticked = Você marcou
you-left-out = Você não marcou
room-responses = O que a turma respondeu
partly-right-count = { $count } com acerto parcial
verdict-unscored = Esta não vale nota
your-response = Sua resposta: { $answer }
right-response = Resposta certa: { $answer }

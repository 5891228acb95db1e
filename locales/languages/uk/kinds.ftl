### What a student reads of the kinds of question beyond a single choice.

## What the server says of a response

tick-one-or-more = Познач хоча б один варіант, без повторів.
order-every-item = Розстав усі пункти, без повторів.
match-every-item = Добери пару до кожного пункту.
pick-just-one = Вибери лише один варіант.
answer-blank = Спершу введи відповідь.
answer-too-long = Забагато символів: можна до { $most }.
not-a-number = Це не число. Приклади: 12; 3,5; 7/2.
number-ambiguous = Це { $one } чи { $other }?
number-out-of-range = Число завелике або замале.
number-over-zero = Знаменник не може бути 0.
already-responded = Уже діє твоя перша відповідь.
phrase-partly-first = Дещо ти знаєш.
phrase-partly-second = Уже тепліше.
phrase-partly-third = Початок є.

## Answering

is-anonymous = Анонімно: відповідь зберігається без імені.
not-marked = Без оцінки
response-in-changeable = { response-in } Ще можна змінити.
change-unsent = Зміну ще не надіслано.
response-held-up = Пауза. Відповідь надішлемо, якщо гра продовжиться.
response-late = Відповідь запізнилася.
match-has-gaps = Не все має пару. Надішли ще раз, щоб лишити так.
match-choose = Вибери…
tap-in-order = Торкайся їх по порядку або рухай стрілками.
spoken-ticks = Позначено: { $letters }
keypad-minus = Мінус
keypad-decimal = Десяткова кома
keypad-fraction = Риска дробу
keypad-space = Пробіл
keypad-power = Помножити на десять у степені
answer-with-letters = Відповідати літерами чи цифрами варіантів
rule-partly-right = Частково правильна відповідь може дати частину балів.
rule-partly-right-strike = { rule-partly-right } Менш як половина — промах.
rule-half-made = Коли час вийде, надішлемо те, що є.
move-item-up = Вище: { $item }
move-item-down = Нижче: { $item }
item-moved = { $item } тепер на місці { $place }.
send-answer = Надіслати
response-sending = Надсилаємо відповідь…
response-in = Відповідь прийнято.

## After the round

verdict-partial = Частково правильно: { $percent }%
verdict-thanks = Дякуємо за відповідь
response-lost = Відповідь не дійшла вчасно.
response-change-lost = Зміна не дійшла вчасно: діє попередня відповідь.
your-first-response = Твій перший голос: { $answer }
you-ticked = Позначено
you-left-out = Не позначено
room-responses = Відповіді класу
partly-right-count = Частково правильно: { $count }
verdict-unscored = Це питання без оцінки
your-response = Твоя відповідь: { $answer }
right-response = Правильна відповідь: { $answer }

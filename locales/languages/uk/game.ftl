### What every screen of a game may say, in a terminal or a browser.
### "The host" is the teacher who runs the room. A "strike" is a mark against a player, as in baseball.

## The language itself. Messages that start with "locale-" are settings.

language-name = Українська
locale-direction = ltr
locale-formats = uk
language = Мова

## Counts and places. Other messages include these, and so take their arguments.

points = { $points } { $points ->
    [one] бал
    [few] бали
    [many] балів
   *[other] бала
}
points-short = { $points } б.
questions = { $questions } { $questions ->
    [one] питання
    [few] питання
    [many] питань
   *[other] питання
}
strikes = { $strikes } { $strikes ->
    [one] промах
    [few] промахи
    [many] промахів
   *[other] промаху
}
stars = { $stars } { $stars ->
    [one] зірка
    [few] зірки
    [many] зірок
   *[other] зірки
}
seconds = { $seconds } { $seconds ->
    [one] секунда
    [few] секунди
    [many] секунд
   *[other] секунди
}
seconds-left = Ще { seconds }
seconds-short = { $seconds } с
percent = { $percent }%
ordinal = { NUMBER($rank, type: "ordinal") ->
    [few] { $rank }-є
   *[other] { $rank }-е
}
place = { ordinal } місце з { $players }
more-names = ще { $count }

## Names that a room makes up. Keep what is in square brackets, and translate what follows it.

team-name = { $team ->
    [Otters] Видри
    [Falcons] Соколи
    [Pandas] Панди
    [Geckos] Гекони
    [Lynxes] Рисі
    [Herons] Чаплі
    [Badgers] Борсуки
    [Koalas] Коали
    [Ravens] Круки
    [Turtles] Черепахи
    [Yaks] Яки
    [Squids] Кальмари
   *[other] { $team }
}
team-numbered = Команда { $number }
player-numbered = Гравець { $number }

## Getting in

your-name = Твоє ім’я
room-code = Код кімнати
code-is-six-digits = Код кімнати — шість цифр, як-от 482913.
connecting = З’єднання…
connection-lost = Зв’язок зник. Відновлюємо…
room-closed = Кімнату закрито.
no-such-room = Такої кімнати немає. Звір код з екраном учителя.
wrong-protocol = Протокол сервера — { $ours }, а не { $theirs }. Потрібен той самий quizcast, що в учителя.
room-locked = Кімнату замкнено. Попроси вчителя відімкнути.
room-full = У кімнаті немає місць.
name-blank = Потрібне ім’я. Напиши, як тебе звати.
name-too-long = Ім’я задовге: до 24 символів.
name-many-marks = Забагато знаків на одній літері.
name-has-digits = Ім’я пиши літерами, без цифр.
name-has-emoji = Ім’я пиши літерами, без емодзі.
name-starts-badly = Ім’я має починатися з літери.
name-lone-accent = Наголос має стояти над літерою.
name-has-symbols = Дозволені лише літери, пробіли, дефіси, апострофи й крапки.
name-has-hidden = В імені є невидимі символи. Введи його вручну.
name-not-saved = Ім’я не збережено. Спробуй ще раз або напиши інакше.
ask-for-seat-code = Якщо це ти, візьми в учителя код місця і введи тут.
name-taken = Тут уже є { $name }. Додай ініціал. { ask-for-seat-code }
student-taken = Під цим іменем уже хтось є. { ask-for-seat-code }
roster-shared-name = У списку класу кілька таких імен. Введи свій ID.
roster-no-such-name = Такого імені немає у списку класу. Введи його, як у вчителя.
roster-no-such-student = Такого немає у списку класу. Введи ім’я, як у вчителя, або свій ID.
waiting-to-be-let-in = Чекай, поки тебе впустять…
too-many-asking = Забагато охочих. Спробуй трохи згодом.
not-let-in = Тебе не впустили. Введи ім’я, як у списку класу.
no-such-token = Такого місця в кімнаті немає. Увійди знову.
seat-moved = Твоє місце перенесено на інший пристрій.
seat-opened-elsewhere = Твоє місце відкрито в іншому вікні.
seat-taken-over = Твоє місце відкрито в іншому вікні чи на іншому пристрої.
removed = Тебе вилучено з кімнати.
cannot-save = Гра зараз не зберігається. Продовжимо, щойно вдасться.
paused-until-saved = Пауза, доки гру не вдасться зберегти.

## The lobby and the rules

you-are-in = { $name } — ти в грі!
your-team = Твоя команда: { $team }
players-here = { $players ->
    [1] Поки тут лише ти
   *[other] Гравців: { $players }
}
waiting-to-start = Чекаємо на старт…
rules = Правила
how-to-play = Як грати
rule-points = Правильна відповідь дає бали.
rule-speed = Швидша правильна відповідь — більше балів.
rule-strike-limit = { $limit ->
    [0] У цій грі ніхто не вибуває.
    [1] Один промах — і ти поза грою.
    [one] { $limit } промах поспіль — і ти поза грою.
    [few] { $limit } промахи поспіль — і ти поза грою.
   *[other] { $limit } промахів поспіль — і ти поза грою.
}
rule-first-answer = Діє перша відповідь, хіба що її дозволено змінити.
rule-strike = Помилка чи мовчання — промах. Правильна відповідь скидає промахи.
rule-out = Поза грою бали не ростуть, але відповіді впливають на твій відсоток.
rule-connection = Якщо зв’язок зникне, ти автоматично повернешся в гру.

## A question. $choice is a letter from A to F, and $letters is such as "A, B or C".

question-progress = Питання { $number } з { $of }
level-easy = Легкий
level-medium = Середній
level-hard = Складний
worth-with-speed = { points } × швидкість
first-vote = Перше голосування
second-vote = Друге голосування
paused = Пауза
paused-with-seconds = Пауза · { $seconds } с
no-timer = Без таймера
time-is-up = Час вийшов
voting-over-label = Голоси зібрано
voting-over = Голоси зібрано.
voting-over-waiting = Голоси зібрано. Чекаємо ведучого…
host-paused = Гра на паузі.
talk = Обговоріть і проголосуйте знову.
talk-first = Спершу обговоріть. Голосування — згодом.
last-answers = Чекаємо останніх відповідей…
answer-prompt = Твоя відповідь: { $letters }?
answer-prompt-changeable = { answer-prompt } Її можна змінити.
press-letters = Натисни { $letters }
digit-doubted = { $digit } означає { $choice }. Натисни ще раз або вибери літеру.
first-answer-stands = Діє перша відповідь: { $choice }
paused-answer-later = Пауза. Відповіси після неї.
answer-sending = Надсилаємо { $choice }…
answer-held-up = Пауза. { $choice } надішлемо, якщо гра продовжиться.
answer-locked-in = { $choice } прийнято. Хай щастить!
answer-in-changeable = { $choice } прийнято. Ще можна змінити.
answer-in-overtime = { $choice } прийнято. { last-answers }
answer-in-held = Твоя відповідь — { $choice }. Чекаємо ведучого…
answer-too-late = Відповідь { $choice } запізнилася.
last-strike = Ще промах — і ти поза грою
out-keep-practising = Ти поза грою, але тренуйся далі!
round-not-begun = Раунд ще не почався.
round-over = Запізно: раунд завершено.
round-paused = Гра на паузі. Відповіси після неї.
already-answered = Уже діє твоя перша відповідь: { $choice }.
pick-a-letter = Вибери літеру від A до { $last }.

## How a round went. A "void" question counts for nobody.

verdict-correct = Правильно!
verdict-wrong = Помилка
verdict-missed = Питання пропущено. Без промаху.
verdict-void = Питання анульовано
verdict-over = Раунд завершено
verdict-joined = Ти в грі з наступного питання
answer-lost = Відповідь { $choice } не дійшла вчасно.
change-lost = Заміна на { $choice } не дійшла вчасно: діє { $kept }.
your-first-vote = Твій перший голос: { $choice }.
strike-count = Промах { $strikes } з { $limit }
strikes-cleared = Промахи скинуто
just-out = Ти поза грою! Відповідай далі: це впливає на твій відсоток.
out-and-practising = Поза грою, тренуєшся
team-place = { $team }: { ordinal } місце
question-void = Анульовано для всіх.
question-rekeyed = Відповідь змінено на { $letters }.
scoreboard = Табло
teams = Команди
waiting-for-host = Чекаємо ведучого…
next-question-in = Наступне питання за { $seconds } с
final-results-in = Підсумки за { $seconds } с
wait-for-next = Раунд завершено. Чекай наступного питання.

## What the host has done to a player

notice-renamed = Твоє нове ім’я: { $name }.
notice-points-given = Виправлення додало { points }: у тебе { $score }.
notice-points-taken = Виправлення забрало { points }: у тебе { $score }.
notice-back-in = Ти знову в грі!
notice-no-strikes = Твої промахи скинуто.
notice-fewer-strikes = Тепер у тебе лише { strikes }.
notice-more-strikes = Після виправлення в тебе { strikes }.
notice-team = Твоя нова команда: { $team }.
notice-skipped = Питання { $number } пропускаємо.

## The end

game-over = Кінець гри
game-ended = Гру завершено
you-won = Це перемога! { place }
you-finished = У тебе { place }
right-of-attended = Правильно: { $correct } з { $attended }
percent-of-all = { percent } від усіх питань ({ $questions })
final-scores = Підсумки
your-answers = Твої відповіді
no-answer = Без відповіді
missed = Пропущено
stay-for-next = Залишайся на наступну вікторину.
comment-90 = Блискуче!
comment-80 = Гарна робота!
comment-70 = Добре. Більшість ти знаєш.
comment-70-cheeky = Що ж, спробу зараховано.
comment-60 = Уже близько. Ще трохи практики — і вийде.
comment-60-cheeky = Може, більше книжок і менше телефона?
comment-low = Чого не знаєш сьогодні, знатимеш завтра.

## A kind word after each answer. Don't translate these word for word: say something as warm, and keep them all different.

phrase-right-1 = Влучно.
phrase-right-2 = Це ти знаєш.
phrase-right-3 = Чудово.
phrase-right-4 = У яблучко.
phrase-right-5 = Саме так.
phrase-right-6 = Гострий розум.
phrase-right-7 = Тебе не обдуриш.
phrase-right-8 = Ще одне в скарбничку.
phrase-right-9 = Мозку — печивко.
phrase-right-10 = Як у підручнику.
phrase-right-11 = Як горішки лускаєш.
phrase-right-12 = Пильне око.
phrase-right-13 = Оплески!
phrase-right-14 = Хтось уміє слухати.
phrase-right-15 = Так тримати.
phrase-right-16 = Чітко й без метушні.
phrase-right-17 = Питання не мало шансів.
phrase-wrong-1 = Не цього разу.
phrase-wrong-2 = Тепер знаєш.
phrase-wrong-3 = Тут була пастка.
phrase-wrong-4 = На помилках учаться.
phrase-wrong-5 = Не журися.
phrase-wrong-6 = Варто було спробувати.
phrase-wrong-7 = Наступного разу вийде.
phrase-wrong-8 = Це — в зошит.
phrase-wrong-9 = Спокусливо, правда?
phrase-wrong-10 = І знавці тут помилялися.
phrase-wrong-11 = Добре, що це вікторина.
phrase-wrong-12 = Вище носа.
phrase-wrong-13 = Мозок щойно підріс.
phrase-wrong-14 = Візьми на замітку.
phrase-wrong-15 = Зате сміливо.
phrase-wrong-16 = З ким не буває.
phrase-wrong-17 = Вдих — і далі.

## Kinds of question

how-multi = Познач усі правильні
how-text = Введи відповідь
how-number = Введи число
how-order = Розстав по порядку
how-match = Добери пари
how-poll = Вибери одне. Правильної відповіді немає.
how-open = Напиши свою думку. Правильної відповіді немає.
key-changed = Правильну відповідь змінено.
type-student-code = Введи код від учителя.

### What a player reads in a terminal. Messages that start with "plain-" are whole lines for a screen reader.
### Keep the letters that stand for keys (y, n, q, r, b), except that "y" may become locale-yes-key.

locale-yes = так
locale-yes-key = y
locale-keys = нтйк
date-short = { $day }.{ $month }.{ $year }

## Keys, and what they do. These share a line, so keep them short.

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-spacebar = Пробіл
do-answer = відповісти
do-change = змінити
do-send = надіслати
do-tick = позначити
do-place = поставити
do-pick-up = узяти
do-put-down = покласти
do-match = пара
do-enlarge = збільшити
do-other-pictures = інші малюнки
do-rules = правила
do-back = назад
do-quit = вийти
do-next = далі
do-results = підсумки
do-leave = вийти
do-keep-playing = грати далі
do-join = увійти
do-next-field = інше поле
do-cancel = скасувати
do-move = рух
do-choose = вибрати
do-go-on = далі
do-back-to-menu = до меню
do-start = почати
do-wait = зачекати
do-again = ще раз
do-review = огляд
do-retry = повторити помилки ({ $count })
do-retry-short = помилки ({ $count })
more-below = ще нижче
more-above = ще вище
more-both = ще

## Getting in

join-a-quiz = Вхід у вікторину
field-link = Посилання
field-address = Адреса
example-like = як-от { $example }
example-code = шість цифр
example-seat-code = або код місця чи ID
example-return-code = або код повернення
what-link = посилання ведучого
what-address = адресу з посилання ведучого
what-code = код кімнати
what-name = своє ім’я
type-it-first = Спершу введи { $what }.
plain-type-it = Введи { $what }, { $example }.
bad-address = Це не адреса. Приклад посилання: { $example }.
bad-port = Порт після двокрапки має бути числом від 1 до 65535.
unknown-host = Комп’ютера { $host } не знайдено. Перевір, чи немає помилки в посиланні.
no-quiz-there = За адресою { $address } вікторини немає. Перевір посилання і чи її вже запущено.
unreachable = { $address } не відповідає. Перевір посилання і чи ти в одній мережі Wi-Fi з ведучим. Може заважати брандмауер на комп’ютері ведучого.
not-a-room = За адресою { $address } щось є, але це не кімната quizcast. Перевір посилання.
untrusted = Цей комп’ютер не довіряє { $address } ({ $why }). Перевір посилання й годинник комп’ютера або спитай адміністратора.
host-silent = Ведучий не відповідає. Перевір Wi-Fi і спробуй ще раз.
connection-cut = Зв’язок весь час обривається. Перевір посилання та Wi-Fi і спробуй ще раз.

## Over SSH, where a "return code" brings a player back to their seat

ssh-no-commands = Це вікторина, вона не виконує команд. Під’єднайся без команди.
ssh-no-such-room = Такої кімнати немає. Код пишуть перед @, як на екрані вчителя.
return-code = Код повернення
no-such-return-code = Місця з таким кодом повернення немає.
check-return-code = { no-such-return-code } Перевір його або введи ім’я.
coming-back = Повертаєшся? Введи код повернення.
way-back-name = Щоб повернути своє місце, увійди знову як { $name }.
way-back-computer = Щоб повернути своє місце, під’єднайся знову з цього комп’ютера.
way-back-code = Щоб повернути своє місце, під’єднайся знову і введи { $code }.

## Playing

rule-press = Натисни літеру або клацни її.
rule-type = Введи літеру й натисни Enter.
rule-other-kinds = У питаннях інших типів є підказка, як відповідати.
advice-multi = Літера ставить позначку. Наприкінці натисни Enter.
advice-order = Введи літери по порядку або візьми пункт і пересунь.
advice-order-holding = Пересунь стрілками або клацни потрібне місце.
advice-match = Натисни літеру пари до пункту зі знаком ▸.
advice-match-done = Усі пари дібрано. Enter — надіслати.
advice-typed = Наприкінці натисни Enter.
advice-second-vote = Рахується лише цей голос. Зміни відповідь або надішли її: Enter.
order-unmoved = Порядок не змінено. Натисни Enter ще раз, щоб надіслати так.
match-unfinished = Ще без пари: { $count }. Натисни Enter ще раз, щоб надіслати так.
rule-first-answer-alone = Діє перша відповідь.
rule-leaving = Якщо вийти до кінця гри, вона не збережеться.
card-waiting = не надіслано
card-yours = твоя відповідь
card-late = запізно
badge-out = ПОЗА ГРОЮ
board-out = поза грою
level-up = Новий рівень: { $level }!
out-still-counts = Ти поза грою, але відповідай далі: це впливає на твій відсоток.
out-alone = Промах { $limit }: ти поза грою!
no-strikes = Без промахів
score = Бали: { $score }
vote-legend = ░ перший голос   ▇ другий голос
ticked-rightly = позначено, правильно
ticked-wrongly = позначено, але неправильно
left-unticked = правильно, але не позначено
had-each-in-place = Правильний порядок і кількість влучань
had-each-pair = Правильні пари й кількість влучань
you-put-it = У тебе — { ordinal } місце
you-chose = Твій вибір: { $answer }
half-is-no-strike = Половина чи більше: без промаху
press-enter = Натисни Enter, щоб продовжити
press-for-rules = Натисни ?, щоб побачити правила, або q, щоб вийти
leave-game = Вийти з гри?
leave-unsaved = Вийти з гри? Вона не збережеться.
parting = Дякуємо за гру! { $name }: { place }, { points }.

## Playing in plain lines

plain-keys = Також можна ввести r — повторити, ? — правила, q — вийти.
plain-welcome = { $name } — ти в грі! Вікторина «{ $title }», { questions }.
plain-team = Твоя команда: { $team }.
plain-waiting-to-start = Чекаємо на старт.
plain-all-well = Знову все гаразд.
plain-out = Ти поза грою, але відповіді впливають на твій відсоток.
plain-voting-over = Голоси зібрано. Чекаємо ведучого.
plain-talk = { talk } Голосування відкриє ведучий.
plain-not-sent = { $choice } ще не надіслано.
plain-answered = Відповідь прийнято.
plain-answered-changeable = Відповідь прийнято, її можна змінити.
plain-locked-in = { $choice } прийнято.
plain-in-changeable = { $choice } прийнято. Щоб змінити, введи іншу літеру.
plain-type-letters = Введи { $letters }. { plain-keys }
plain-typed-keys = Тут вводь /r — повторити, /? — правила, /q — вийти.
plain-no-typed-question = Зараз питання немає. { plain-typed-keys }
plain-choices = Варіанти:
plain-how-multi = Введи літери всіх правильних варіантів, як-от A B.
plain-how-order = Введи всі літери по порядку, як-от { $example }.
plain-how-match = Введи по літері для кожного пункту, як-от { $example }. Дефіс пропускає пункт.
plain-how-text = Введи відповідь. { plain-typed-keys }
plain-how-number = Введи число. { plain-typed-keys }
plain-how-unit = Введи число, одиниця — { $unit }. { plain-typed-keys }
plain-readings = Введи A, якщо це { $one }, B, якщо { $other }, або інше число.
plain-response-not-sent = Відповідь ще не надіслано.
plain-no-question = Зараз питання немає. { plain-keys }
plain-press-enter = Натисни Enter, щоб перейти до наступного питання.
plain-round-over = Раунд завершено. { plain-press-enter }
plain-correct = Правильно! Отримуєш { points }.
plain-partial = { verdict-partial }. Отримуєш { points }.
plain-you-answered = Твоя відповідь: { $answer }
plain-answer-is = Правильна відповідь: { $answer }
plain-or = Або { $answer }
plain-right = Правильно: { $answer }
plain-wrong = Неправильно: { $answer }
plain-score = У тебе { points }.
plain-score-and-place = У тебе { points }, { place }.
plain-votes = Голоси
plain-votes-for = { $votes } за { $choice }
plain-room = Кімната
plain-answers = відповідей: { $count }
plain-commonest = Найчастіші відповіді
plain-group = { $answer }, відповідей: { $count }
plain-leaders = Лідери
plain-row = { ordinal } місце, { $name }, { points }
plain-team-row = { ordinal } місце, { $team }, { $score }
plain-own-team-row = { ordinal } місце, { $team }, твоя команда, { $score }
plain-waiting-next = Чекаємо наступного питання.
plain-waiting-final = Чекаємо підсумків.
plain-finished = { $headline }, { points }.
plain-grade = { $name }. { right-of-attended }, тобто { percent }.
plain-overall = Це { percent-of-all }.
plain-stay = Залишайся на наступну гру або введи q, щоб вийти.

## The menu

tagline = Вікторина для всього класу чи лише для тебе.
plain-hello = Вітаємо у quizcast. { tagline }
ask-name = Як тебе звати?
plain-enter-goes-back = Просто Enter — назад.
menu-hello = Привіт! Грає { $name }. Що робимо?
menu-rules-detail = Як влаштована гра
menu-play = Грати
menu-play-detail = Вікторина наодинці
menu-leaderboard = Рекорди
menu-leaderboard-detail = Топ-5 за весь час
menu-host = Провести
menu-host-detail = Вікторина для класу
menu-join = Увійти
menu-join-detail = Грати в чиїйсь кімнаті
menu-resume = Продовжити
menu-resume-detail = Вести далі «{ $title }»
menu-name = Ім’я
menu-name-detail = Грати під іншим іменем
menu-quit = Вийти
which-language = Яка мова?
goodbye = { $name } — дякуємо за гру! До зустрічі.
list-numbers = число від { $least } до { $most }
list-or-key = { $keys } або { $key }
list-press = Натисни { $keys }
list-another-digit = Натисни Enter або ще одну цифру
plain-list-prompt = Введи { $keys }. Просто Enter — { $default }.
plain-list-back = Введи b, щоб повернутися.
plain-not-on-list = Такого немає у списку.
press-enter-to-go-back = Натисни Enter, щоб повернутися
guide-questions = Питання
guide-one-right = Правильний варіант один. Натисни його літеру або 1–6 замість A–F.
guide-first-answer = Діє перша відповідь. Інші клавіші нічим не зашкодять.
guide-levels = Рівні: легкий, середній, складний. У наборах це 5, 10 і 20 балів.
guide-strike = Помилишся чи не встигнеш відповісти — це промах.
guide-three-strikes = Правильна відповідь скидає промахи. Три поспіль — і ти поза грою.
guide-alone = Наодинці
guide-no-timer = Таймера немає. Щоб грати без промахів, вибери повну вікторину.
guide-saved = Дограй до кінця, і бали збережуться. П’ять найкращих ігор — у рекордах.
guide-class = У класі
guide-together = Усі отримують питання одночасно й відповідають на час.
guide-out = Поза грою відповідай далі: це впливає на твій відсоток.
no-scores = Рекордів ще немає. Дограй до кінця, і перший буде твоїм.
scores-unread = Не вдається прочитати рекорди: { $why }
speed-scoring = бали за швидкість
top-five = Топ-5
plain-top-five = Топ-5, { $quiz }:
plain-this-game = ця гра

## Choosing a game to play alone

pick-category = Грає { $name }. Вибери категорію.
group-packs = Вбудовані набори
group-files = Файли в цій папці
group-command-line = З командного рядка
another-file = Інший файл
another-file-detail = Власні питання: вкажи шлях
ask-path = Де файл із питаннями?
field-path = Шлях
example-path = введи або перетягни файл сюди
type-path-first = Спершу введи шлях до файлу з питаннями.
about-this-file = Про цей файл
which-part = Яка частина?
everything = Усе
which-level = Який рівень?
whole-ladder = Усі рівні по черзі
every-level = Усі рівні
how-many = Скільки питань?
drawn-afresh = Щоразу нова добірка
all-questions = Усі ({ $questions })
strikes-or-full = З промахами чи повна вікторина?
three-strikes = Три промахи
out-after = Помилок поспіль до вибування: { $limit }
full-quiz = Повна вікторина
full-quiz-detail = До останнього питання
levels-climb = { $first } – { $last }
levels-mixed = різні рівні
untimed = без таймера
seconds-each = { seconds } на питання
ready = Починаємо? y/n
ready-waiting = Не поспішай. Натисни y, коли захочеш почати.
ready-puzzled = Починаємо? Натисни y або n
plain-good-luck = Грає { $name }. Успіху!
plain-ready-waiting = Не поспішай. Введи y, щоб почати, або b, щоб повернутися.
plain-ready-puzzled = Введи y — почати, n — зачекати, b — назад або q — вийти.

## The end of a game played alone

game-ends = Кінець гри
plain-game-ends = Кінець гри. У тебе { points }.
plain-left-early = Гру не дограно, тож її не збережено.
saved = Твої бали збережено.
saved-with-place = Твої бали збережено: { ordinal } місце за весь час.
not-saved = Твої бали не збережено: { $why }
practice-not-saved = Тренування не йде в рекорди.
play-again = Зіграємо ще? y/n
play-again-puzzled = Зіграємо ще? Натисни y або n
play-again-or-retry = Зіграємо ще? Натисни y, n або r
plain-play-again = Введи y, щоб зіграти ще, або n, щоб вийти{ $retry }.
plain-or-retry = (або r, щоб повторити питання з помилками: { $count })

picture-undescribed = малюнок без опису
no-description = без опису

## The teacher's home, and asking to be let in

give-it-again-to-ask = Якщо ти тут уперше, введи те саме ім’я ще раз, щоб попроситися.
menu-teach = Навчати
menu-teach-detail = Вікторини, класи й оцінки
home-is-open = Ваш кабінет відкрито в браузері. Не закривайте це вікно, поки працюєте. Якщо браузер не відкрився, перейдіть за посиланням нижче.
open-home-again = Відкрити знову
close-home = Закрити разом із кімнатами

## Work at one's own pace

menu-practice-detail = Питання, де були помилки
work-quit-unsent = Відповідь не збережено. Натисни q ще раз, щоб вийти без неї.
do-begin = почати
do-try-again = ще спроба
do-skip = пропустити
do-go-there = перейти
do-hand-in = здати
do-all-questions = список, здати
plain-work-begin = Натисни Enter, щоб почати спробу.
plain-work-keys = Просто Enter — пропустити питання, /3 — до третього, /l — що лишилося, /h — здати, /q — перерватися.
plain-work-blanks = Без відповіді: { $numbers }.
plain-work-confirm = { $warning } Якщо так, введи y.

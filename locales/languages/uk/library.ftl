### The teacher's home: quizzes, the editor, classes and marks.

## Signing in

teacher-key = Ключ учителя
sign-in = Увійти
signing-in = Входимо…
sign-out = Вийти
where-teacher-key-is = Ключ видає адміністратор сервера. Браузер забуде його, коли ви закриєте вкладки цього сервера.
upload-too-big = Файл завеликий: надіслати можна до { $megabytes } МБ.

## Rooms and results

your-rooms = Ваші кімнати
results = Результати
no-results-yet = Тут буде кожна ваша гра, і бачитимете її лише ви.
earlier-games = Показати давніші ігри
room-numbered = Кімната { $code }
game-numbered = Гра { $id }
own-pace = У власному темпі
still-open = Ще відкрито
make-up-of = Відпрацювання гри { $id }
rounds-played = { $rounds } { $rounds ->
    [one] раунд
    [few] раунди
    [many] раундів
   *[other] раунду
}
rounds-played-of = зіграно { $rounds } з { $questions }
run-room = Керувати
room-close = Закрити
ask-close-room = Закрити кімнату { $code }? Результати збережуться.
close-the-room = Закрити кімнату
download-report = Звіт
download-decimal-comma = CSV з десятковою комою
game-delete = Видалити
ask-delete-game = Назавжди видалити гру { $id } разом з іменами й відповідями?
ask-delete-open-game = { ask-delete-game } Вона ще відкрита в кімнаті { $code }. Кімната закриється, і для всіх у ній урок скінчиться.
delete-the-game = Видалити гру
close-and-delete = Закрити кімнату й видалити гру

## What a file holds, and a game's settings

check-summary = { questions } для гри, пропущено: { $skipped }, попереджень: { $warnings }
check-skipped = Пропущено ({ $count })
check-warnings = Попередження ({ $count })
check-more-notes = ще { $count }
setting-class = Клас
setting-class-example = Наприклад, 7-Б
setting-order = Порядок
order-ladder = Від легких до складних
order-shuffled = Випадковий
cards-choices = Вибрати зворот
cards-typed = Ввести зворот
cards-reversed = Вибрати лицьовий бік
setting-level = Рівень
setting-category = Категорія
setting-shuffle = Перемішати варіанти
choose-file = Вибрати файл…
open-the-room = Відкрити кімнату

## Around every screen

tab-quizzes = Вікторини
tab-classes = Класи
tab-backup = Резервна копія
where-own-key-is = На власному комп’ютері ключ не потрібен: запустіть quizcast і виберіть «Навчати».
home-is-closed = quizcast не працює. Запустіть його знову й виберіть «Навчати». Сторінка продовжить роботу.
cannot-show = Не вдається показати
dismiss = Закрити
show-more = Показати ще

## Quizzes

write-a-quiz = Створити вікторину
write-a-quiz-detail = Будь-які питання, з малюнками й формулами
import-a-file = Імпортувати файл…
import-a-file-detail = Або перетягніть сюди таблицю, документ чи файл експорту
paste-questions = Вставити питання
paste-questions-detail = З робочого аркуша, листа чи таблиці
no-quiz-found = Вікторин із такими словами немає.
ready-made = Готові до гри
play-quiz = Грати
play-once-more = Грати ще
play-again-with = Грати ще: { $name }
play-otherwise = Грати з…
edit-quiz = Редагувати
copy-quiz = Створити копію
copy-of = { $title } (копія)
export-quiz = Експорт
export-as = Експорт: { $title }
format-json = quizcast, без втрат
export-losses = Цей формат збереже не все: { $losses }
quiz-deleted = Вікторину «{ $title }» видалено.
quiz-is-outdated = Ви виправили гру { $id }, але у вікторині «{ $title }» досі стара відповідь на ці питання: { $numbers }.
correct-the-quiz = Виправити й вікторину
leave-the-quiz = Залишити як є
quiz-corrected = Вікторину «{ $title }» виправлено.
open-rooms = Відкриті кімнати ({ $count })
other-rooms = Інші відкриті кімнати ({ $count })
finished-rooms-help = Кімнату завершеної гри можна не закривати. Результати збережуться в будь-якому разі.

## Importing

paste-help = Вставте пронумеровані питання з варіантами й відповідями, рядки таблиці або картки. Перед збереженням ви побачите, як їх розпізнано.
pasted-quiz = Вставлені питання
read-questions = Розпізнати
reading-file = Читаємо файл { $name }…
check-the-answers = Перевірте відповіді
quiz-title = Назва вікторини
right-answer = Правильна відповідь
skipped-can-be-mended = Вони лишаться у вікторині, де їх можна виправити. Доти в гру вони не потраплять.
discard = Не зберігати
keep-and-play = Зберегти й грати
keep-and-edit = Зберегти й редагувати
guess-answers = Як у файлі вказано правильну відповідь?
guess-answers-help = Його можна прочитати по-різному. Виберіть спосіб і перевірте позначки нижче.
answers-as-text = Сама відповідь
answers-as-letter = Літера варіанта
answers-from-1 = Номер варіанта: перший — 1
answers-from-0 = Номер варіанта: перший — 0
answers-1-is-true = 1 — правда, 0 — неправда
answers-extra = Окремий варіант поряд із неправильними
guess-cards = Це картки. Як за ними питати?
guess-shuffle = Правильна відповідь завжди на тому самому місці.
guess-encoding = Якщо літери нижче спотворені, спробуйте інше кодування.
guess-columns = Що в кожному стовпці?
column-numbered = Стовпець { $number }
column-question = Питання
column-wrong = Неправильна відповідь
column-choices = Усі варіанти
column-ignored = Не брати

## Setting a game up

who-plays = Хто грає?
anyone = Усі, хто має посилання
anyone-plays = Оцінки не потраплять у журнал, доки ви не перенесете гру до класу.
class-plays = Оцінки підуть у журнал класу ({ students }). Іншим потрібен ваш дозвіл на вхід.
unfinished-left-out = Неготових питань, що не ввійдуть у гру: { $count }.
quiz-not-ready-here = Готових питань ще немає.
fewer-than-asked = Ви вказали { $count }, але є лише { $available }. У гру ввійдуть усі.

## The editor

kind-single = Один варіант
kind-multi = Кілька варіантів
kind-text = Коротка відповідь
kind-number = Число
kind-order = Послідовність
kind-match = Пари
kind-poll = Опитування
kind-open = Відкрите питання
help-single = Напишіть варіанти й виберіть правильний.
help-multi = Напишіть варіанти й позначте всі правильні.
help-text = Вкажіть усі правильні написання.
help-number = Вкажіть правильне число й допустиму похибку, наприклад 0,1 або 5%.
help-order = Напишіть пункти у правильному порядку. Учні отримають їх перемішаними.
help-match = Напишіть кожен пункт і його пару. Пара без пункту стане зайвим варіантом.
help-poll = Напишіть варіанти. Правильного немає, оцінки теж.
help-open = Учні пишуть, що хочуть, без оцінки.
flaw-skipped = Пропущено під час імпорту. { $why } Виправте, і воно ввійде в гру.
flaw-no-prompt = Залишилося написати питання.
flaw-few-choices = Залишилося заповнити принаймні два рядки.
flaw-no-right-choice = Залишилося позначити правильний варіант.
flaw-no-answer = Залишилося написати правильну відповідь.
flaw-not-a-number = Відповідь або похибка — не число.
flaw-few-pairs = Потрібні принаймні дві пари, і кожен пункт має бути з парою.
unfinished = Не готове
only-unfinished = Лише неготові ({ $count })
find-question = Знайти питання
add-question = Додати питання
duplicate-question = Дублювати питання
delete-question = Видалити питання
move-up = Вище: { $what }
move-down = Нижче: { $what }
question-place = Номер у вікторині
question-kind = Тип питання
question-points = Бали
question-seconds = Секунди
usual = Типово
explanation = Пояснення
unit = Одиниця
tolerance = Похибка
match-case = Враховувати великі літери
wildcard = Знак * замінює будь-що
anonymous = Анонімні відповіді
add-answer = Додати рядок
choice-lettered = Варіант { $letter }
answer-numbered = Правильна відповідь { $number }
item-numbered = Пункт { $number }
match-numbered = Пара { $number }
is-right = { $choice } — правильний
add-picture = Додати малюнок: { $field }
describe-picture = Що на малюнку
remove-picture = Прибрати малюнок
students-view = Що бачать учні
redo = Повторити
saving = Зберігаємо…
all-saved = Збережено
kept-in-browser = Ще не збережено. Поки що ваші зміни лишаються в цьому браузері.
not-kept = Ще не збережено. Поки що не закривайте вкладку.
conflict = Цю вікторину змінювали ще десь.
conflict-merged = Ті зміни вже тут, ваші теж збережено.
conflict-copies = Якщо питання змінено і там, і тут, збережено обидві версії. Ваша — під номером { $numbers }.
conflict-title = Там вона мала назву «{ $title }».
editor-help = Клавіші та формули
key-next-line = Перейти до наступного рядка
key-line-break = Почати новий рядок у тексті
key-mark-right = Позначити варіант як правильний
key-other-question = До попереднього чи наступного питання
key-move-question = Перемістити питання
markup-maths = Формули
markup-code = Код
markup-bold = Жирний шрифт
pictures-help = Перетягніть або вставте малюнок у питання, варіант чи пояснення.

## Classes

your-classes = Ваші класи
why-classes = У класі учні входять під власними іменами, а кожна гра потрапляє в журнал.
add-a-class = Додати клас
class-name = Назва класу
type-names = Учні: введіть або вставте по одному в рядок
make-class = Створити клас
import-class-list = Імпортувати список…
class-list-help = Таблиця або експорт із вашої шкільної системи.
tab-students = Учні
column-id = ID
column-team = Команда
names-were-read = Розпізнано: { students }. Перевірте імена й виправте помилки.
list-added = Додано: { $names }.
list-left = Уже не у списку, оцінки збережено: { $names }.
list-same = Склад класу не змінився.
add-students = Додайте учнів, по одному в рядок
add-them = Додати
import-new-list = Імпортувати новий список…
new-list-help = Оцінки збережуться. Тих, кого немає у списку, буде приховано.
student-has-left = { $name }: запис приховано, оцінки збережено.
who-left = Уже не в класі
who-left-help = У журналі їх приховано, але оцінки збережено.
bring-back = Повернути
erase-student = Стерти назавжди
ask-erase-student = Стерти запис «{ $name }»? Ім’я, відповіді й оцінки зникнуть з усіх ігор безповоротно.
remove-class = Видалити клас
ask-remove-class = Назавжди видалити клас «{ $name }» і його журнал? Ігри лишаться в результатах.
no-such-student = Такого учня тут уже немає.

## The markbook

markbook = Журнал
no-marks-yet = Оцінок ще немає. Проведіть вікторину з цим класом, і вони з’являться.
choose-a-quiz = Вибрати вікторину
markbook-help = Оцінка — це відсоток від усіх зіграних питань, тож порожня відповідь нічого не дає. «Н» означає відсутність: така гра не входить у середнє учня.
points-are-for-score = В оцінці всі питання важать однаково. Бали потрібні лише для табло.
was-absent = н
not-in-mean = не враховано
column-mean = Середнє
column-work = Робота
column-day = Дата
column-mark = Оцінка
class-mean = Середнє класу
their-mean = Середнє: { $mean }
history-chart = Кожен стовпчик — оцінка, від найдавнішої до останньої. Лінія — середнє класу.
earlier-work = Давніші роботи
later-work = Новіші роботи
gradebook-how = Імпортуйте цей файл в оцінки { $gradebook }. Максимум за кожну роботу — 100.
gradebook-needs-ids = { $gradebook } шукає учнів за ID, а його не мають: { $names }. Додайте ID на вкладці «Учні» й завантажте файл знову.
what-is-hard = Труднощі
hard-questions = Найважчі питання
hard-questions-help = Частка балів, яку клас востаннє здобув за кожне питання. У повторення ввійдуть передусім ті, яких найдовше не було (щонайбільше { $count }).
no-hard-questions = Таких немає. Питання лишається тут, доки клас не здобуде за нього 80%.
hard-categories = Категорії
hard-categories-help = Частка балів, яку клас здобув у кожній, від найнижчої.
make-review = Створити повторення
review-title = Повторення: { $name }, { $day }

## One game

game-name = Назва гри
no-class = Немає
counts-in-mean = Входить у середнє
column-absent = Відсутність
column-student = У класі
choose-student = Хто це?
not-of-class = Не з цього класу
players-unmatched = Гравців, яких не знайдено в класі: { $count }. Вкажіть, хто є хто, щоб оцінки потрапили в журнал.
never-came = У цій грі не було: { $names }.
missed-means = Пропущено: питання без відповіді через втрату зв’язку або через те, що ви завершили раунд достроково.
absent-means = Відсутність: питання, що минули до входу в гру. Як і пропущені, вони нічого не додають до оцінки.
discrimination = дискримінативність { $value }
discrimination-means = Дискримінативність буває від −1 до 1. Понад 0,2 — учні, які добре впоралися з іншими питаннями, впоралися й із цим. Нижче 0 — перевірте відповідь.
key-may-be-wrong = Найсильніші учні зійшлися на іншій відповіді. Чи правильна ця?
game-corrected = Питання { $number } у цій грі виправлено, оцінки оновлено.

## Backups

save-backup = Зберегти все
save-backup-help = В одному файлі — усі ваші вікторини, малюнки, класи та ігри. У ньому є імена й оцінки учнів, тож бережіть його від сторонніх.
download-backup = Завантажити резервну копію
restore-backup = Відновити з копії
restore-backup-help = Копія може бути з іншого комп’ютера чи зі шкільного сервера. Її вміст додасться до вашого й нічого не замінить.
restoring = Відновлюємо…
restored = Відновлено. Нових вікторин: { $quizzes }. Нових класів: { $classes }. Нових ігор: { $games }.

## Setting work

set-work = Задати як роботу
set-it = Задати
see-grid = Відкрити таблицю
ask-close-work = Закрити кімнату { $code }? Усі спроби буде здано як є, і учні більше не бачитимуть своїх оцінок.
homework = Домашня робота
homework-detail = На тиждень, із другою спробою
a-test = Контрольна
a-test-detail = На час, уперемішку, оцінки — коли ви її завершите
practice-detail = Скільки завгодно спроб, не входить у середнє
who-does-it = Хто виконує?
class-uses-codes = Учні входять за власними кодами, а оцінки йдуть у журнал.
see-codes = Переглянути коди
setting-opens = Відкриття
setting-due = Термін
setting-minutes = Хвилини
setting-attempts = Спроби
any-number = Без обмежень
setting-feedback = Оцінки й відповіді
feedback-each = Після кожного питання
feedback-end = Після здавання
feedback-due = Після закриття
blank-times = Без часу відкриття робота відкриється зараз. Без терміну вона триватиме, доки ви її не завершите.
shuffle-for-each = Перемішати питання й варіанти для кожного учня
set-make-up = Задати відпрацювання: { $title }
ask-make-up = Задати відпрацювання «{ $title }» для таких учнів: { $names }? Воно буде відкрите, доки не завершите.
make-up-help = Натисніть, щоб задати відпрацювання всім, кого не було на цій грі.
own-practice = Тренування для кожного
own-practice-help = Учні отримають питання, у яких самі помилилися (до { $count }). Після правильної відповіді питання повернеться за два дні, а потім за тиждень.
set-own-practice = Задати тренування
practice-title = Тренування, { $day }

## Students' codes

tab-codes = Коди
codes-help = Код дає учневі доступ лише до його домашніх і контрольних робіт.
print-slips = Друкувати талони
slip-help = Твій код quizcast для класу «{ $name }». Нікому його не показуй.
codes-in-live-games = Запитувати коди і в іграх наживо
reset-code = Новий код
ask-reset-code = { $name }: видати новий код? Старий перестане діяти, а роботи збережуться.

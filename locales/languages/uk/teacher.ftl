### What the teacher's pages say: the page that runs a room, and a teacher's own page on a school's server.
### "The console" is the terminal that hosts the room. Its keys, such as k and n, are the same in every language.

## Getting in

host-key = Ключ ведучого
run-the-room = Керувати кімнатою
where-key-is = Натисніть k у консолі, щоб побачити ключ або QR-код із ним.
cannot-run-room = Не вдається керувати кімнатою

## The page that runs a room. Tabs and buttons share a phone's width, so keep them short.

teacher-title = Учитель · { $progress }
tab-game = Гра
tab-class = Клас
tab-more = Ще
names-waiting = { $count } { $count ->
    [one] ім’я чекає
    [few] імені чекають
    [many] імен чекають
   *[other] імені чекає
}
key-space = Пробіл
go-back = Назад
fix-this-question = Виправити питання
warn-of-key = Хто побачить ключ, зможе керувати кімнатою. Цього екрана точно не видно на проєкторі?
show-key = Показати ключ
warn-of-class = Тут особисті дані всіх учнів. Цього екрана точно не видно на проєкторі?
show-class = Показати клас

## What a teacher can do. To "revive" a player who is out is to let them back in.

act-start = Почати
ask-start-empty = Поки нікого немає. Усе одно почати?
start-anyway = Усе одно почати
act-next = Наступне питання
act-final-results = Підсумки
act-close-round = Завершити раунд
ask-close-paused = Завершити на паузі? Ненадіслані відповіді буде втрачено.
close-it = Завершити
act-reveal = Відповідь
act-open-vote = Почати голосування
act-vote-again = Обговорити й переголосувати
act-pause = Пауза
act-resume = Продовжити
act-add-time = +{ $seconds } с
act-skip = Пропустити питання
ask-skip = Пропустити питання? Його не буде зараховано нікому.
skip-it = Пропустити
act-fix = Виправити питання: змінити відповідь, анулювати
act-revive-all = Повернути всіх
act-revive-everyone = Повернути всіх, хто поза грою
ask-revive-all = Усі поза грою: якщо продовжити, гра скінчиться. Повернути їх?
all-revived = Усі знову в грі.
all-revived-later = Усі повернуться в гру після цього питання.
act-options = Параметри: команди, показ і зміна відповідей
act-lock = Замкнути кімнату
act-unlock = Відімкнути кімнату
act-how-to-join = Як увійти і що перевірити
act-show-key = Показати ключ ведучого
act-pick-quiz = Вибрати іншу вікторину
another-quiz = Інша вікторина
act-end = Завершити гру зараз
ask-end = Завершити гру зараз і показати п’єдестал?
ask-end-in-question = Завершити гру зараз? Це питання не рахуватиметься.
end-the-game = Завершити гру

## More

open-projector = Відкрити сторінку проєктора
projector-language = Мова проєктора
projector-elsewhere = На іншому комп’ютері відкрийте { $link }
use-console-keys = Керувати клавішами консолі
ssh-fingerprint = Введіть yes, якщо ssh покаже цей відбиток:
if-cannot-join = Якщо хтось не може ввійти, перевірте:
qr-of-teacher-link = QR-код посилання для вчителя
scan-to-run = Відскануйте, щоб керувати кімнатою з телефона.
hide-key = Сховати ключ

## Fixing a closed question. To "void" it is to make it count for nobody.

fix-title = Виправити питання
fix-loading = Отримуємо питання…
fix-is-void = Анульовано
fix-is-now = Тепер { $letters }
fix-is-changed = Змінено
fix-question = Питання { $number }
fix-poll = В опитуванні немає правильної відповіді.
fix-same-as-before = Нічого не змінилося.
fix-all-questions = Усі питання
fix-what-is-right = Питання { $number }: що правильно?
fix-right-answers = Правильні відповіді
fix-tick-one = Позначте хоча б одну відповідь або анулюйте питання.
fix-unchanged = Нічого не змінилося. Поставте або зніміть позначку.
fix-save = Зберегти відповідь
fix-count-again = Знову враховувати
fix-void = Анулювати питання
ask-void = Анулювати питання { $number }? Його не буде зараховано нікому.
void-it = Анулювати

## Typed answers. To "accept" one is to make it count as right. A hidden one is kept off shared screens.

accept-answer = Зарахувати
reject-answer = Відхилити
undo-accept = Скасувати
answer-accepted = Зараховано: { $answer }
spoken-near-miss = Близька відповідь, яку можна зарахувати: { $answer }
all-answers = Усі відповіді
answers-loading = Отримуємо відповіді…
answers-waiting = Приховано до дозволу: { $count }
hidden-answer = Прихована відповідь
answer-is-hidden = приховано
hide-answer = Приховати
show-answer = Дозволити
warn-of-hidden = Приховані відповіді можуть бути грубими чи особистими. Цього екрана точно не видно на проєкторі?
read-hidden = Читати приховані

## The class list. A "roster" is the teacher's list of who may join.

students = { $students } { $students ->
    [one] учень
    [few] учні
    [many] учнів
   *[other] учня
}
find-placeholder = Пошук…
find-label = Знайти ім’я, ID чи команду
filter-label = Показати
filter-all = Усі
filter-thinking = Думають
filter-away = Офлайн
filter-out = Поза грою
filter-late = Запізнилися
filter-flagged = Сумнівні
newest-first = Спершу нові
nobody-matches = Нікого не знайдено.
class-is-empty = Поки нікого немає.
column-rank = Місце
column-name = Ім’я
column-score = Бали
column-right = Прав.
column-missed = Пропущ.
column-strikes = Промахи
state-answered = є відповідь
state-away = офлайн
state-thinking = думає
state-silent = мовчить
state-flagged = сумнівне ім’я
state-late = запізнення
row-extra-time = дод. час { $factor }
row-joined = вхід { $when }
row-tally = прав. { $right } · пропущ. { $missed }
page-previous = Назад
page-next = Далі
page-range = { $first }–{ $last } з { $all }
absent-count = Відсутні зі списку класу: { $count }
mark-all = Вибрати всіх ({ $count })
mark-student = Вибрати: { $name }
unmark = Зняти вибір

## When a student joined

when-earlier = раніше
when-seconds = { $count } с тому
when-minutes = { $count } хв тому
when-hours = { $count } год тому

## One student. "They" is that one student, whose gender is not known.

all-students = Усі учні
student-id = ID { $id }
student-joined = Вхід { $when }
student-joined-late = Вхід із запізненням, { $when }
student-tally = { points-short }, правильно: { $right }, пропущено: { $missed }
name-may-be-rude = Ім’я може бути грубим, тож на спільних екранах видно «{ $shown }». Дозвольте його або змініть нижче.
allow-name = Дозволити ім’я
name-allowed = Ім’я { $name } дозволено.
new-name = Нове ім’я
rename = Перейменувати
renamed = Ім’я змінено. Місце й бали збережено.
extra-time = Додатковий час
extra-none = немає
extra-factor = ×{ $factor }
extra-unlimited = без обмежень
extra-time-given = Додатковий час: { $factor }, з наступного питання.
extra-time-is-private = На спільних екранах не видно, хто його має.
another-factor = Інший множник
factor-range = від 1 до 10
set-factor = Задати
revive-student = Повернути в гру
clear-strikes = Скинути промахи
student-revived = { $name } у грі, без промахів.
student-revived-later = { $name } буде в грі без промахів після цього питання.
hand-over = Перенести місце на інший пристрій
seat-code = Код місця
seat-code-how = На новому пристрої відкрийте { $link } і введіть замість імені:
seat-code-works-once = Код діє один раз, навіть у замкненій кімнаті, і від’єднує старий пристрій.

## Removing students. Their "marks" are their results.

remove = Вилучити
remove-named = Вилучити: { $name }
remove-players = Вилучити: { players }
remove-from-room = Вилучити з кімнати
remove-and-free = Вилучити і звільнити місце
remove-later = Вилучити всіх, хто ввійшов пізніше
ask-remove-named = { $name }: вилучити з кімнати?
ask-remove-players = { players }: вилучити з кімнати?
ask-remove-and-free = Вилучити гравця під іменем { $name } і звільнити місце?
ask-remove-later = { $name }: вхід { $when }. Вилучити всіх, хто ввійшов пізніше ({ players })?
marks-will-be-lost = Відповіді й оцінки за цю гру буде втрачено.
marks-are-kept = Оцінки збережуться, якщо ви їх не зітрете.
erase-marks = Стерти й оцінки

## A game's options

options-title = Параметри
options-save = Зберегти
options-saved = Параметри збережено.
teams-count = { $count } { $count ->
    [one] команда
    [few] команди
    [many] команд
   *[other] команди
}
teams-none = Без команд
teams-from-roster = За списком класу
teams-help = Результат команди — середній бал її учасників.
teams-help-in-game = { teams-help } Після зміни всі потраплять у нові команди.
option-reveal = Показ відповіді
reveal-at-close = Наприкінці раунду
when-i-say = Коли скажу
reveal-help = Якщо притримати відповідь, клас зможе обговорити питання й проголосувати знову.
option-answers = Зміна відповіді
answers-stand = Заборонена
answers-changeable = Дозволена
answers-help = Якщо дозволено, питання відкрите до кінця свого часу.
answers-help-in-game = { answers-help } Діє з наступного питання.
option-partial = Частково правильні відповіді
partial-on = Частина балів
partial-off = Без балів
partial-help = Для кількох варіантів, послідовностей і пар.

## Setting up a quiz. A "pack" is a set of questions that comes with quizcast.

built-in-packs = Вбудовані набори
setting-questions = Питань
setting-all = Усі
setting-all-of = Усі ({ $count })
setting-seconds = Секунд на питання
as-written = Як у файлі
setting-strikes = Промахи
setting-board = Рядків на табло
setting-auto = Секунд до переходу
zero-turns-off = 0 вимикає таймер чи промахи.
strikes-mean = Хибна відповідь або її відсутність — це промах. Стільки промахів поспіль зупиняють бали учня, але не оцінку.
setting-speed = Більше балів за швидкість
setting-names = Дозволити цифри й емодзі в іменах
open-lobby = Зібрати гравців
seats-are-kept = Усі лишаються на своїх місцях.

## Calling the teacher's home

locale-full-stop = { "." }
server-unreachable = Немає зв’язку із сервером. Перевірте з’єднання і спробуйте ще раз.
server-unreachable-with-file = { server-unreachable } Якщо ви змінили файл, виберіть його знову.
server-answered = Відповідь сервера: { $status }. Спробуйте ще раз.
your-quizzes = Ваші вікторини

## The teacher's home, from a room

home = Кабінет
untitled = Вікторина без назви
find-quiz = Знайти вікторину
download-marks = Завантажити оцінки
see-results = Усі результати
not-your-room-here = Це не ваша кімната, тож її оцінок у вашому кабінеті немає.

## A student who is not on the class list

asks-to-join = { $name } хоче ввійти.
someone-asks-to-join = Хтось хоче ввійти.
more-are-asking = Ще чекають: { $count }.
let-in = Впустити
may-be-listed = Це { $name }?
let-in-as-listed = Так, впустити
add-as-new = Ні, додати до списку
decline = Відмовити
ask-let-in-rude = Ім’я «{ $name }» схоже на грубе. Впустити під ним?

## Work at each student's own pace

tab-grid = Таблиця
open-until-ended = Відкрито, доки не завершите
students-need-codes = Учні входять за власними кодами. Надрукуйте талони на вкладці «Коди» їхнього класу.
only-while-on = Робота доступна учням лише з тієї самої мережі й поки на цьому комп’ютері працює quizcast. Для домашніх робіт попросіть школу запустити сервер quizcast.
hide-names = Приховати імена
grid-student = Ім’я
grid-where = Прогрес
grid-mark = Оцінка
grid-percent-right = Відсоток правильних
grid-more-students = Ще учні
grid-handed-in-count = Здано: { $count }
grid-working-count = Працюють: { $count }
grid-not-begun-count = Не почато: { $count }
grid-working = Працює
grid-away = Почато, офлайн
grid-not-begun = Не почато
grid-absent = Не було
grid-stuck = На питанні { $number } уже { $minutes } хв
grid-attempt = спроба { $attempt }
grid-has-longer = окремий термін
grid-right = Правильно
grid-wrong = Неправильно
grid-partly = Частково правильно
grid-given = Є відповідь
grid-not-asked = Не рахується
grid-on-it = На цьому питанні
grid-blank = Без відповіді
move-due = Перенести термін
open-work-again = Відкрити знову
end-work = Завершити зараз
ask-end-work = Завершити зараз? Усі спроби буде здано як є.
days-more = Ще { $days } { $days ->
    [one] день
    [few] дні
    [many] днів
   *[other] дня
}
new-due-time = Новий термін
save-due = Зберегти
no-due-time = Без терміну
same-as-class = Як у всього класу
allow-attempt = Дати ще спробу
has-another-attempt = { $name } має ще одну спробу.
more-for-student = Додатковий час, ім’я, місце

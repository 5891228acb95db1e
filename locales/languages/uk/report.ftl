### The printed report of a game.

report-title = { $title } · результати quizcast
report-date = { $day } { $month ->
    [1] січня
    [2] лютого
    [3] березня
    [4] квітня
    [5] травня
    [6] червня
    [7] липня
    [8] серпня
    [9] вересня
    [10] жовтня
    [11] листопада
   *[12] грудня
} { $year }, { $time }
report-game = гра { $game }
report-unfinished = не завершено
report-students = Учні
report-questions = Питання
report-mean = Середнє
report-spread = Учні за відсотком правильних відповідей
report-doubt = Відповідь на питання { $number } може бути хибною.
report-doubt-detail = Вказано { $key }, але найсильніші учні вибрали { $choice }.

## The students. These head narrow columns.

report-rank = Місце
report-name = Ім’я
report-score = Бали
report-right = Прав.
report-wrong = Неправ.
report-timed-out = Час вийшов
report-missed = Пропущ.
report-absent = Відсутн.
report-percent = Відсоток
report-of-attended = Із зіграних
report-partial = Частково
report-unscored = Без оцінки
report-missed-note = Пропущені раунди — втрачені через зв’язок або завершені достроково; відсутність — раунди до входу в гру. «Із зіграних» не враховує ні тих, ні інших.
report-never-came = Не було на грі
report-team = Команда
report-players = Гравці
report-mean-score = Середній бал

## Tags beside a student's name

report-out = поза грою
report-revived = повернено в гру
report-late = запізнення
report-extra-time = час { $factor }
report-unlimited-time = час без обмежень
report-flagged = сумнівне ім’я

## The questions

report-percent-right = { $percent } правильно
report-median = медіана { $seconds } с
report-discrimination = дискримінативність { $value }
report-void = анульовано
report-rekeyed = відповідь змінено
report-gain = { $gain } в. п. у другому голосуванні
report-key-doubted = відповідь під сумнівом
report-discrimination-note = Дискримінативність буває від −1 до 1. Понад 0,2 — учні, які добре впоралися з іншими питаннями, впоралися й із цим.

## The kinds of question beyond a single choice. A mark is from 0 to 1.

report-mean-mark = середня оцінка { $mark }
report-anonymous = анонімно
report-in-place = Смуги показують, скільки учнів поставили пункт на його місце
report-accepted = Зараховано:
report-lowest = Найменше:
report-middle = Медіана:
report-highest = Найбільше:
report-too-low = Замало:
report-too-high = Забагато:
report-letters = Літери, як у грі:
report-response = Відповідь
report-mark = Оцінка

## Every answer. A sign stands before each but the first.

report-every-answer = Усі відповіді
report-sign-right = правильно
report-sign-wrong = неправильно
report-sign-void = анульовано
report-sign-timed-out = час вийшов
report-sign-missed = пропущено
report-sign-absent = відсутність
report-sign-partial = частково правильно
report-sign-answered = є відповідь, без оцінки
report-sign-unanswered = немає відповіді, без оцінки

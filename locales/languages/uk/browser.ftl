### What the student's page says, and what the other pages share with it. Some of it is only read out by screen readers.

## Before the page has started

not-started = Сторінка не запустилася. Онови її та перевір, чи ввімкнено JavaScript і чи не застарів браузер.
not-started-terminal = Можна грати й у терміналі. Введи це та вкажи посилання на сторінку:
announcements = Оголошення

## Getting in

join-a-game = Вхід у гру
join = Увійти
joining = Входимо…
code-is-on-screen = Шість цифр — на екрані вчителя.
link-leads-nowhere = За посиланням кімнати немає. { code-is-six-digits }
spoken-code = Код кімнати { $digits }
another-code = Ввести інший код
continue-as = Продовжити як { $name }
someone-elses-name = Це не ти? Твоє ім’я
code-or-id = Маєш код чи ID від учителя? Введи його.
ask-to-join = Попроситися як { $name }
no-room-title = Кімнати { $code } немає
try-again = Ще раз
playing-elsewhere = Гра відкрита деінде
play-here = Грати тут
join-as-someone-else = Увійти під іншим іменем
not-you = Не { $name }? Увійти під іншим іменем
left-the-room = Ти вже не в кімнаті
join-again = Увійти знову
out-of-date = Сторінка застаріла
reload-to-join = Онови її, щоб увійти.
reload = Оновити
locked-title = Кімнату замкнено
could-not-join = Не вдалося ввійти
have-seat-code = Маю код місця
seat-gone = Твого місця тут уже немає. Увійди знову.
connecting-title = З’єднання
loading = Завантаження…
cannot-reach = Немає зв’язку з ведучим. Пробуємо далі…
check-wifi = Чи є Wi-Fi? Чи працює quizcast у ведучого?

## Playing

rule-tap = Торкнись варіанта або натисни його літеру.
answer-with-keys = Відповідати клавішами A–F або 1–6
back-to-game = До гри
spoken-lobby = Ти в грі. { $title }: чекаємо на старт.
spoken-question = { question-progress }. { $prompt } { $choices }
spoken-answer = Відповідь: { $answers }.
more-choices = Ще варіанти
minutes-short = { $minutes } хв
tag-waiting = Не надіслано
tag-yours = Твоя відповідь
tag-late = Запізно
mark-right = Правильно
mark-right-answer = Правильна відповідь
mark-no-strike = Без промаху
votes = { $votes } { $votes ->
    [one] голос
    [few] голоси
    [many] голосів
   *[other] голосу
}
votes-at-first = спершу { votes }, потім

## Scoreboards and the end

row-you = (ти)
row-your-team = (твоя команда)
after-score = { $points ->
    [one] бал
    [few] бали
    [many] балів
   *[other] бала
}
after-team-score = б. у середньому
moved-up = Угору на { $places }
moved-down = Униз на { $places }
row-out = Поза грою
strikes-of-limit = { strikes } з { $limit }
podium = П’єдестал
question-numbered = Питання { $number }
stay-on-page = Залишайся тут, щоб зіграти ще.

## Pictures

a-picture = Малюнок
picture-late = Малюнок завантажується…
enlarge = Відкрити малюнок
enlarge-choice = Відкрити малюнок { $letter }
enlarged = Збільшений малюнок
zoom-in = Збільшити
zoom-out = Зменшити
close-picture = Закрити малюнок
your-code = Твій код учня

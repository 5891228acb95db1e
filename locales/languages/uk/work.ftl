### Work that each student does at their own pace.

## Its terms

practice = Тренування
work-opens = Відкриття: { $time }
work-due = Термін: { $time }
work-was-due = Закрито: { $time }
work-minutes = Після старту маєш { $minutes } { $minutes ->
    [one] хвилину
    [few] хвилини
    [many] хвилин
   *[other] хвилини
}. Час іде, навіть якщо вийдеш.
work-attempts = { $attempts ->
    [0] Кількість спроб не обмежена.
    [one] Маєш { $attempts } спробу.
    [few] Маєш { $attempts } спроби.
    [many] Маєш { $attempts } спроб.
   *[other] Маєш { $attempts } спроби.
}
work-feedback-each = Після кожного питання видно правильну відповідь, тож діє твоя перша.
work-feedback-end = Можна пропускати, повертатися і змінювати відповіді. Оцінку побачиш, коли здаси.
work-feedback-due = Можна пропускати, повертатися і змінювати відповіді. Оцінку побачиш, коли робота закриється для всіх.
work-is-saved = Кожна відповідь одразу зберігається.
work-return-code-is = Щоб продовжити деінде, введи замість імені:
work-return-code = { work-return-code-is } { $code }
work-use-your-code = Зі своїм кодом можна продовжити згодом на будь-якому пристрої.

## Doing it

work-begin = Почати
work-try-again = Ще спроба
work-next = Далі
work-skip = Пропустити
work-previous = Попереднє питання
work-back = Назад
work-all-questions = Усі питання. З відповіддю:
work-answered = Відповідей: { $answered } з { $of }
work-all-answered = На всі питання є відповіді.
work-is-answered = { $number }: є відповідь
work-is-blank = { $number }: без відповіді
work-saved = Збережено.
work-saved-changeable = Збережено. Можна змінити, доки не здаси.
work-will-be-sent = Ще не надіслано. Надішлемо, щойно з’явиться зв’язок.
work-time-left = Ще { $time }
work-minutes-left = Лишилося менше { $minutes } { $minutes ->
    [one] хвилини
    [few] хвилин
    [many] хвилин
   *[other] хвилини
}.
work-stop = Вийти на цьому пристрої
work-hand-in = Здати
work-ask-blanks = Питань без відповіді: { $count }. Усе одно здати?
work-go-to-blank = Назад до питань
work-hand-in-anyway = Усе одно здати

## Afterwards

work-handed-in = Здано
work-your-mark = Твоя оцінка: { percent }.
work-counted-mark = Оцінка за зараховану спробу: { percent }.
work-marks-later = Повернися по оцінку, коли робота закриється для всіх.
work-key-later = Відповіді побачиш після останньої спроби.
work-attempts-left = Маєш іще { $attempts } { $attempts ->
    [one] спробу
    [few] спроби
    [many] спроб
   *[other] спроби
}.

## What a room refuses

work-not-open = Роботу ще не відкрито.
work-closed = Роботу закрито.
work-not-begun = Роботу ще не почато.
already-handed-in = Роботу вже здано.
no-attempts-left = Усі спроби використано.
no-such-question = Питання { $number } немає.
nothing-set-for-you = Для тебе тут завдань немає.
too-many-changes = Більше змін зберегти не можна. Але роботу ще можна здати.

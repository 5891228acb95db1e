### What the projector says. The teacher's page shows much of it too.

projector-title = Проєктор · { $progress }
cannot-show-room = Не вдається показати кімнату
full-screen = На весь екран
sound-mute = Вимкнути звук
sound-unmute = Увімкнути звук
full-board = Показати все табло
not-connected = Немає зв’язку, тож дію не виконано. Спробуйте за мить.

## The lobby

join-at = Заходь на
in-a-terminal = У терміналі:
or-with-ssh = або без quizcast:
qr-of-link = QR-код посилання
locked = Замкнено
players = { $players } { $players ->
    [one] гравець
    [few] гравці
    [many] гравців
   *[other] гравця
}
present-of-roster = Тут { $players } з { $roster }
waiting-for-players = Чекаємо на гравців…
more-arrivals = і ще { $count }
nobody-joined = Поки нікого немає. Перевірте:
check-network = Посилання діє лише на цьому комп’ютері. Чи він у мережі?
check-same-wifi = Чи всі в одній мережі Wi-Fi?
check-firewall = Чи не блокує брандмауер ведучого доступ до quizcast?
check-isolation = Чи не ізолює Wi-Fi пристрої? Спробуйте роздати з телефона.
check-other-links = Чи працює інше посилання?

## A round

time-left = Лишилося часу
answers-can-change = відповіді можна змінювати
answered-count = Відповідей: { $answered } з { $expected }
away-count = офлайн: { $away }
first-vote-count = Перше голосування: { $right } з { $all }
nobody-answered = Відповідей немає
given-by = відповідей: { $count }
number-line = Відповіді на прямій від { $from } до { $to }
right-order = Правильний порядок
right-pairs = Правильні пари
had-it-right = Правильних із { $answered }
answers-page = Сторінка { $page } з { $pages }
earlier-answers = Попередня сторінка
later-answers = Наступна сторінка
some-right = Правильно: { $right } з { $all }
all-right = { $all ->
    [1] Єдина відповідь — правильна
   *[other] Усі відповіді правильні: { $all } з { $all }!
}
went-out = { $count ->
    [1] { $who } вибуває з гри
   *[other] Тепер поза грою: { $who }
}
everyone-out = Усі поза грою!
still-in = У грі { $count } з { $players }

## The end

ended-early = Гра скінчилася до завершення першого питання.
thanks-for-playing = Дякуємо за гру!
nobody-scored = Ніхто не має балів
tie = Нічия!
wins = Перемога: { $name }!
most-missed = Найбільше помилок
missed-question = №{ $number } · { some-right }

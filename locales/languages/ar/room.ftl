### Arabic. Written by a language model; corrections are welcome.

projector-title = شاشة العرض | { $progress }
cannot-show-room = تعذر عرض هذه الغرفة
full-screen = ملء الشاشة
sound-mute = كتم الصوت
sound-unmute = تشغيل الصوت
full-board = عرض لوحة النتائج كاملة
not-connected = لا يوجد اتصال، فلم يتغير شيء. حاول بعد قليل.

## The lobby

join-at = للانضمام:
in-a-terminal = في الطرفية:
or-with-ssh = أو دون quizcast:
qr-of-link = رمز QR للرابط
locked = مقفلة
players = { $players ->
    [zero] { $players } لاعب
    [one] لاعب واحد
    [two] لاعبان
    [few] { $players } لاعبين
    [many] { $players } لاعبا
   *[other] { $players } لاعب
}
present-of-roster = الحضور: { $players } من { $roster }
waiting-for-players = بانتظار اللاعبين…
more-arrivals = { $count ->
    [zero] و{ $count } آخرون
    [one] وواحد آخر
    [two] واثنان آخران
    [few] و{ $count } آخرون
    [many] و{ $count } آخرون
   *[other] و{ $count } آخرون
}
nobody-joined = لم ينضم أحد بعد. تحقق مما يلي:
check-network = هذا الرابط لا يعمل إلا على هذا الحاسوب. هل هو متصل بشبكة؟
check-same-wifi = هل الجميع على شبكة الواي فاي نفسها؟
check-firewall = هل يسمح جدار الحماية في جهاز المعلم بالوصول إلى quizcast؟
check-isolation = هل تعزل الشبكة الأجهزة بعضها عن بعض؟ نقطة اتصال الهاتف لا تعزلها.
check-other-links = هل يعمل رابط آخر؟

## A round

time-left = الوقت المتبقي
answers-can-change = يمكن تغيير الإجابات
answered-count = أجاب { $answered } من { $expected }
away-count = بلا اتصال: { $away }
first-vote-count = التصويت الأول: { $right } من { $all }
nobody-answered = لم يجب أحد
given-by = عدد من أجاب بها: { $count }
number-line = الإجابات على خط أعداد من { $from } إلى { $to }
right-order = الترتيب الصحيح
right-pairs = المطابقات الصحيحة
had-it-right = من أصابوا، من { $answered }
answers-page = الصفحة { $page } من { $pages }
earlier-answers = الصفحة السابقة
later-answers = الصفحة التالية
some-right = الإجابات الصحيحة: { $right } من { $all }
all-right = { $all ->
    [zero] لا إجابات
    [one] إجابة واحدة، وهي صحيحة
    [two] الإجابتان صحيحتان!
    [few] { $all } إجابات، وكلها صحيحة!
    [many] { $all } إجابة، وكلها صحيحة!
   *[other] { $all } إجابة، وكلها صحيحة!
}
went-out = { $count ->
   *[other] خارج المنافسة الآن: { $who }
}
everyone-out = خرج الجميع من المنافسة!
still-in = بقي في المنافسة { $count } من { $players }

## The end

ended-early = انتهت اللعبة قبل أن يكتمل أي سؤال.
thanks-for-playing = شكرا على مشاركتكم!
nobody-scored = لم يحرز أحد نقاطا
tie = تعادل!
wins = الفوز من نصيب { $name }!
most-missed = أصعب الأسئلة
missed-question = س{ $number } | { some-right }

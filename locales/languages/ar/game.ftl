### Arabic. Written by a language model; corrections are welcome.
### strike: إنذار · out: خارج المنافسة · host, teacher: المعلم · room: غرفة · seat: مقعد · round: جولة · void: ملغى
### scoreboard: لوحة النتائج · leaderboard: لوحة الشرف · class list, roster: قائمة الصف · student id: الرقم المدرسي
### quiz: مسابقة · game: لعبة · missed: فائت · away: بلا اتصال · host key: مفتاح الغرفة · console: لوحة التحكم

## The language itself. Messages that start with "locale-" are settings.

language-name = العربية
locale-direction = rtl
locale-formats = ar-u-nu-latn
language = اللغة

## Counts and places. Other messages include these, and so take their arguments.

points = { $points ->
    [zero] { $points } نقطة
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
points-short = { $points ->
    [zero] { $points } نقطة
    [one] { $points } نقطة
    [two] نقطتان
    [few] { $points } نقاط
    [many] { $points } نقطة
   *[other] { $points } نقطة
}
questions = { $questions ->
    [zero] لا أسئلة
    [one] سؤال واحد
    [two] سؤالان
    [few] { $questions } أسئلة
    [many] { $questions } سؤالا
   *[other] { $questions } سؤال
}
strikes = { $strikes ->
    [zero] لا إنذارات
    [one] إنذار واحد
    [two] إنذاران
    [few] { $strikes } إنذارات
    [many] { $strikes } إنذارا
   *[other] { $strikes } إنذار
}
stars = { $stars ->
    [zero] لا نجوم
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
    [many] { $stars } نجمة
   *[other] { $stars } نجمة
}
seconds = { $seconds ->
    [zero] { $seconds } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $seconds } ثوان
    [many] { $seconds } ثانية
   *[other] { $seconds } ثانية
}
seconds-left = بقيت { seconds }
seconds-short = { $seconds } ث
percent = { $percent }%
ordinal = { $rank ->
    [1] الأول
    [2] الثاني
    [3] الثالث
   *[other] { $rank }
}
place = المركز { ordinal } من { $players }
more-names = { $count ->
    [zero] لا أحد غيرهم
    [one] لاعب آخر
    [two] لاعبان آخران
    [few] { $count } آخرون
    [many] { $count } آخرون
   *[other] { $count } آخرون
}

## Names that a room makes up. Keep what is in square brackets, and translate what follows it.

team-name = { $team ->
    [Otters] ثعالب الماء
    [Falcons] الصقور
    [Pandas] الباندا
    [Geckos] السحالي
    [Lynxes] الوشق
    [Herons] البلشون
    [Badgers] الغرير
    [Koalas] الكوالا
    [Ravens] الغربان
    [Turtles] السلاحف
    [Yaks] الياك
    [Squids] الحبار
   *[other] { $team }
}
team-numbered = الفريق { $number }
player-numbered = اللاعب { $number }

## Getting in

your-name = اسمك
room-code = رمز الغرفة
code-is-six-digits = رمز الغرفة ستة أرقام، مثل 482913.
connecting = يجري الاتصال…
connection-lost = انقطع الاتصال. نحاول من جديد…
room-closed = أغلق المعلم الغرفة.
no-such-room = لا توجد غرفة بهذا الرمز. تأكد منه على شاشة المعلم.
wrong-protocol = هذا الخادم يعمل بالبروتوكول { $ours }، لا { $theirs }. استخدم إصدار quizcast الذي عند معلمك.
room-locked = الغرفة مقفلة. اطلب من معلمك فتحها.
room-full = لم تبق مقاعد في هذه الغرفة.
name-blank = الاسم فارغ. اكتب الاسم الذي ينادونك به.
name-too-long = الاسم طويل جدا. الحد الأقصى 24 حرفا.
name-many-marks = في الاسم حركات كثيرة على حرف واحد.
name-has-digits = لا أرقام في الاسم. اكتب حروفا فقط.
name-has-emoji = لا رموز تعبيرية في الاسم. اكتب حروفا فقط.
name-starts-badly = يجب أن يبدأ الاسم بحرف.
name-lone-accent = في الاسم حركة بلا حرف.
name-has-symbols = لا رموز في الاسم. المسموح: الحروف والمسافة والشرطة والفاصلة العليا والنقطة.
name-has-hidden = في الاسم رموز مخفية. اكتبه من جديد دون لصق.
name-not-saved = تعذر حفظ اسمك. حاول مرة أخرى، أو اكتبه بطريقة مختلفة.
ask-for-seat-code = إن كان هذا مقعدك، فاطلب رمزه من معلمك واكتبه هنا.
name-taken = في الغرفة لاعب باسم { $name }. أضف حرفا من اسم عائلتك. { ask-for-seat-code }
student-taken = سبق أن انضم أحد باسم هذا الطالب. { ask-for-seat-code }
roster-shared-name = في قائمة الصف أكثر من طالب بهذا الاسم. اكتب رقمك المدرسي.
roster-no-such-name = هذا الاسم ليس في قائمة الصف. اكتب اسمك كما هو عند معلمك.
roster-no-such-student = هذا ليس في قائمة الصف. اكتب اسمك كما هو عند معلمك، أو رقمك المدرسي.
waiting-to-be-let-in = بانتظار أن يسمح لك معلمك بالدخول…
too-many-asking = طلبات الانضمام كثيرة. حاول بعد قليل.
not-let-in = لم يسمح لك معلمك بالدخول. اكتب اسمك كما في قائمة الصف.
no-such-token = لم نجد مقعدك في هذه الغرفة. انضم من جديد.
seat-moved = نقل المعلم مقعدك إلى جهاز آخر.
seat-opened-elsewhere = مقعدك مفتوح الآن في نافذة أخرى.
seat-taken-over = مقعدك مفتوح الآن في نافذة أخرى أو جهاز آخر.
removed = أزالك المعلم من هذه الغرفة.
cannot-save = يتعذر حفظ اللعبة الآن. ستستمر حين يمكن حفظها.
paused-until-saved = اللعبة متوقفة إلى أن يمكن حفظها.

## The lobby and the rules

you-are-in = أهلا بك معنا يا { $name }!
your-team = فريقك: { $team }
players-here = { $players ->
    [zero] لا أحد هنا بعد
    [one] أنت أول من وصل
    [two] في الغرفة لاعبان
    [few] في الغرفة { $players } لاعبين
    [many] في الغرفة { $players } لاعبا
   *[other] في الغرفة { $players } لاعب
}
waiting-to-start = بانتظار أن يبدأ المعلم…
rules = القواعد
how-to-play = طريقة اللعب
rule-points = الإجابة الصحيحة تمنحك نقاط السؤال.
rule-speed = كلما كانت إجابتك الصحيحة أسرع، زادت نقاطك.
rule-strike-limit = { $limit ->
    [zero] لا أحد يخرج من المنافسة في هذه اللعبة.
    [one] إنذار واحد يخرجك من المنافسة.
    [two] إنذاران متتاليان يخرجانك من المنافسة.
    [few] { $limit } إنذارات متتالية تخرجك من المنافسة.
    [many] { $limit } إنذارا على التوالي تخرجك من المنافسة.
   *[other] { $limit } إنذار على التوالي تخرجك من المنافسة.
}
rule-first-answer = إجابتك الأولى نهائية، إلا إذا ظهر مع السؤال أن تغييرها ممكن.
rule-strike = عليك إنذار إذا أخطأت أو لم تجب. والإجابة الصحيحة تمسح إنذاراتك.
rule-out = إذا خرجت من المنافسة توقفت نقاطك، لكن واصل الإجابة: إجاباتك تدخل في نسبتك المئوية.
rule-connection = إذا انقطع اتصالك، فمقعدك محفوظ والعودة تلقائية.

## A question. $choice is a letter from A to F, and $letters is such as "A, B or C".

question-progress = السؤال { $number } من { $of }
level-easy = سهل
level-medium = متوسط
level-hard = صعب
worth-with-speed = { points } × السرعة
first-vote = التصويت الأول
second-vote = التصويت الثاني
paused = توقف مؤقت
paused-with-seconds = توقف مؤقت | { $seconds } ث
no-timer = وقت مفتوح
time-is-up = انتهى الوقت
voting-over-label = انتهى التصويت
voting-over = انتهى التصويت.
voting-over-waiting = انتهى التصويت. بانتظار المعلم…
host-paused = أوقف المعلم اللعبة مؤقتا.
talk = تناقشوا، ثم صوتوا من جديد.
talk-first = النقاش أولا، ثم يفتح المعلم التصويت.
last-answers = بانتظار آخر الإجابات…
answer-prompt = إجابتك: { $letters }؟
answer-prompt-changeable = { answer-prompt } يمكنك تغييرها.
press-letters = اضغط { $letters }
digit-doubted = الرقم { $digit } يعني الخيار { $choice }. اضغطه ثانية، أو اضغط حرفا.
first-answer-stands = إجابتك الأولى نهائية: { $choice }
paused-answer-later = توقف مؤقت. أجب حين يعود اللعب.
answer-sending = يجري إرسال { $choice }…
answer-held-up = توقف مؤقت. إجابتك { $choice } لم تصل بعد، وسنرسلها إذا عاد اللعب.
answer-locked-in = سجلنا إجابتك { $choice }. بالتوفيق!
answer-in-changeable = سجلنا إجابتك { $choice }. ما زال بإمكانك تغييرها.
answer-in-overtime = سجلنا إجابتك { $choice }. { last-answers }
answer-in-held = إجابتك { $choice }. بانتظار المعلم…
answer-too-late = وصلت إجابتك { $choice } بعد انتهاء الوقت.
last-strike = إنذار آخر يخرجك من المنافسة
out-keep-practising = أنت خارج المنافسة، لكن واصل التدريب!
round-not-begun = لم تبدأ هذه الجولة بعد.
round-over = فات الوقت: انتهت هذه الجولة.
round-paused = اللعبة متوقفة مؤقتا. أجب حين يعود اللعب.
already-answered = سبق أن اخترت { $choice }، وإجابتك الأولى نهائية.
pick-a-letter = اختر حرفا من A إلى { $last }.

## How a round went. A "void" question counts for nobody.

verdict-correct = إجابة صحيحة!
verdict-wrong = إجابة خاطئة
verdict-missed = فاتك هذا السؤال. لا إنذار عليك.
verdict-void = هذا السؤال ملغى
verdict-over = انتهت الجولة
verdict-joined = تبدأ مشاركتك من السؤال التالي
answer-lost = لم تصل إجابتك { $choice } إلى المعلم قبل انتهاء الوقت.
change-lost = لم يصل اختيارك الجديد { $choice } قبل انتهاء الوقت، فتبقى إجابتك { $kept }.
your-first-vote = في التصويت الأول اخترت { $choice }.
strike-count = الإنذار { $strikes } من { $limit }
strikes-cleared = زالت إنذاراتك
just-out = اكتملت إنذاراتك فخرجت من المنافسة. واصل التدريب: إجاباتك تدخل في نسبتك المئوية.
out-and-practising = خارج المنافسة، والتدريب مستمر
team-place = { $team }: المركز { ordinal }
question-void = سؤال ملغى: لا يحتسب لأحد.
question-rekeyed = عدل المعلم الإجابة الصحيحة إلى { $letters }.
scoreboard = لوحة النتائج
teams = الفرق
waiting-for-host = بانتظار المعلم…
next-question-in = السؤال التالي بعد { $seconds } ث
final-results-in = النتائج النهائية بعد { $seconds } ث
wait-for-next = انتهت هذه الجولة. انتظر السؤال التالي.

## What the host has done to a player

notice-renamed = جعل المعلم اسمك { $name }.
notice-points-given = بعد التصحيح، أضيفت لك { points }. مجموعك: { $score }.
notice-points-taken = بعد التصحيح، خصمت منك { points }. مجموعك: { $score }.
notice-back-in = عدت إلى المنافسة!
notice-no-strikes = زالت إنذاراتك.
notice-fewer-strikes = نقصت إنذاراتك، وصار عددها { $strikes }.
notice-more-strikes = بعد التصحيح، صار عدد إنذاراتك { $strikes }.
notice-team = فريقك الآن: { $team }.
notice-skipped = تخطى المعلم السؤال { $number }.

## The end

game-over = انتهت اللعبة
game-ended = انتهت هذه اللعبة
you-won = فزت! { place }
you-finished = أنت في { place }
right-of-attended = الإجابات الصحيحة: { $correct } من { $attended }
percent-of-all = { percent } من مجموع الأسئلة، وعددها { $questions }
final-scores = النتائج النهائية
your-answers = إجاباتك
no-answer = بلا إجابة
missed = سؤال فائت
stay-for-next = ابق هنا للمسابقة التالية.
comment-90 = أداء رائع!
comment-80 = أحسنت!
comment-70 = عمل جيد. عرفت معظم الإجابات.
comment-70-cheeky = يكفيك شرف المحاولة.
comment-60 = أنت على الطريق الصحيح. قليل من التدريب يكمل الباقي.
comment-60-cheeky = ما رأيك في وقت أطول مع الكتاب وأقصر مع الهاتف؟
comment-low = ما لم تعرفه اليوم يمكنك أن تتعلمه غدا.

## A kind word after each answer. Don't translate these word for word: say something as warm, and keep them all different.

phrase-right-1 = عين الصواب.
phrase-right-2 = معلوماتك حاضرة.
phrase-right-3 = أحسنت الاختيار.
phrase-right-4 = أصبت الهدف.
phrase-right-5 = هذه هي!
phrase-right-6 = تفكير ذكي.
phrase-right-7 = لا يخدعك سؤال.
phrase-right-8 = نجمة جديدة في سمائك.
phrase-right-9 = عقلك يستحق قطعة حلوى.
phrase-right-10 = إجابة نموذجية.
phrase-right-11 = الصعب معك سهل.
phrase-right-12 = يا لدقة ملاحظتك!
phrase-right-13 = تصفيق حار لك.
phrase-right-14 = هذه ثمرة الانتباه.
phrase-right-15 = أبدعت!
phrase-right-16 = بكل هدوء وإتقان.
phrase-right-17 = لم يصمد هذا السؤال أمامك.
phrase-wrong-1 = خيرها في غيرها.
phrase-wrong-2 = الآن عرفت الجواب.
phrase-wrong-3 = كان سؤالا ماكرا.
phrase-wrong-4 = من الخطأ نتعلم.
phrase-wrong-5 = لا بأس عليك.
phrase-wrong-6 = محاولة تستحق الشكر.
phrase-wrong-7 = في المرة القادمة سيكون الجواب عندك.
phrase-wrong-8 = معلومة جديدة لدفترك.
phrase-wrong-9 = كان خيارا مغريا، أليس كذلك؟
phrase-wrong-10 = كل خبير كان يوما مبتدئا.
phrase-wrong-11 = نحن هنا لنلعب ونتعلم.
phrase-wrong-12 = القادم أفضل.
phrase-wrong-13 = زاد علمك قليلا الآن.
phrase-wrong-14 = خطوة خطوة نصل.
phrase-wrong-15 = المحاولة شجاعة.
phrase-wrong-16 = لكل جواد كبوة.
phrase-wrong-17 = نأخذ نفسا عميقا ونكمل.

## Kinds of question

how-multi = حدد كل الإجابات الصحيحة
how-text = اكتب إجابتك
how-number = اكتب عددا
how-order = رتب هذه العناصر
how-match = طابق كل عنصر مع ما يناسبه
how-poll = اختر واحدا. لا توجد إجابة صحيحة.
how-open = اكتب رأيك. لا توجد إجابة صحيحة.
key-changed = غيّر المضيف الإجابة الصحيحة.
type-student-code = اكتب الرمز الذي أعطاك إياه معلمك.

### Arabic. Written by a language model; corrections are welcome.

locale-yes = نعم
locale-yes-key = y
locale-keys = غىضق
date-short = { $day }/{ $month }/{ $year }

## Keys, and what they do. These share a line, so keep them short.

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-spacebar = مسافة
do-answer = إجابة
do-change = تغيير
do-send = إرسال
do-tick = تحديد
do-place = وضع
do-pick-up = التقاط
do-put-down = إفلات
do-match = مطابقة
do-enlarge = تكبير الصورة
do-other-pictures = الصور الأخرى
do-rules = القواعد
do-back = رجوع
do-quit = خروج
do-next = التالي
do-results = النتائج
do-leave = مغادرة
do-keep-playing = متابعة اللعب
do-join = انضمام
do-next-field = الحقل التالي
do-cancel = تراجع
do-move = تنقل
do-choose = اختيار
do-go-on = متابعة
do-back-to-menu = إلى القائمة
do-start = بدء
do-wait = انتظار
do-again = إعادة
do-review = مراجعة
do-retry = تدريب على أخطائك ({ $count })
do-retry-short = تدريب ({ $count })
more-below = المزيد أدناه
more-above = المزيد أعلاه
more-both = المزيد

## Getting in

join-a-quiz = الانضمام إلى مسابقة
field-link = الرابط
field-address = العنوان
example-like = مثل { $example }
example-code = ستة أرقام
example-seat-code = أو رمز المقعد أو رقمك المدرسي
example-return-code = أو رمز العودة
what-link = رابط المعلم
what-address = العنوان الذي في رابط المعلم
what-code = رمز الغرفة
what-name = اسمك
type-it-first = اكتب { $what } أولا.
plain-type-it = اكتب { $what } ({ $example }).
bad-address = هذا ليس عنوانا. الرابط يكون مثل { $example }.
bad-port = يجب أن يكون المنفذ، بعد النقطتين، رقما من 1 إلى 65535.
unknown-host = لم نجد حاسوبا باسم { $host }. تأكد من كتابة الرابط.
no-quiz-there = لا توجد مسابقة على { $address }. تأكد من الرابط، ومن أن المعلم بدأ.
unreachable = لا رد من { $address }. تأكد من الرابط، ومن أنك والمعلم على شبكة الواي فاي نفسها. قد يكون السبب جدار الحماية في جهاز المعلم.
not-a-room = وصل رد من { $address }، لكنه ليس من غرفة quizcast. تأكد من الرابط.
untrusted = هذا الحاسوب لا يثق بالعنوان { $address } ({ $why }). تأكد من الرابط ومن ساعة الحاسوب، أو اسأل المسؤول.
host-silent = توقف جهاز المعلم عن الرد. تأكد من الواي فاي، ثم حاول مرة أخرى.
connection-cut = الاتصال ينقطع باستمرار. تأكد من الرابط والواي فاي، ثم حاول مرة أخرى.

## Over SSH, where a "return code" brings a player back to their seat

ssh-no-commands = هذه مسابقة، ولا يمكن تنفيذ الأوامر فيها. اتصل دون كتابة أمر.
ssh-no-such-room = لا توجد غرفة بهذا الرمز. مكانه قبل العلامة @، كما على شاشة المعلم.
return-code = رمز العودة
no-such-return-code = رمز العودة هذا لا يخص أي مقعد.
check-return-code = { no-such-return-code } تأكد منه، أو اكتب اسمك.
coming-back = كنت معنا من قبل؟ اكتب رمز العودة.
way-back-name = لاستعادة مقعدك، انضم من جديد باسم { $name }.
way-back-computer = لاستعادة مقعدك، اتصل من جديد من هذا الحاسوب.
way-back-code = لاستعادة مقعدك، اتصل من جديد واكتب { $code }.

## Playing

rule-press = اضغط حرف الإجابة أو رقم ترتيبها، أو انقر عليها.
rule-type = اكتب حرف الإجابة أو رقم ترتيبها ثم اضغط Enter.
rule-other-kinds = الأسئلة من الأنواع الأخرى توضح طريقة الإجابة عنها.
advice-multi = اضغط حرفا لتحديده، ثم Enter عند الانتهاء.
advice-order = اكتب الحروف من الأول إلى الأخير، أو التقط عنصرا وحركه.
advice-order-holding = حركه بالأسهم، أو انقر مكانه الجديد.
advice-match = اضغط الحرف الذي يناسب العنصر المشار إليه بـ ▸.
advice-match-done = طابقت العناصر كلها. اضغط Enter للإرسال.
advice-typed = اضغط Enter عند الانتهاء.
advice-second-vote = يحتسب هذا التصويت فقط. غيّر إجابتك أو اضغط Enter لإرسالها.
order-unmoved = لم تحرك شيئا. اضغط Enter مرة أخرى لإرسال هذا الترتيب.
match-unfinished = عناصر دون مطابقة: { $count }. اضغط Enter مرة أخرى للإرسال كما هي.
rule-first-answer-alone = إجابتك الأولى نهائية.
rule-leaving = إذا غادرت اللعبة قبل نهايتها، فلن نحفظها.
card-waiting = لم تصل بعد
card-yours = إجابتك
card-late = فات الوقت
badge-out = خارج المنافسة
board-out = خارج
level-up = إلى المستوى التالي: { $level }!
out-still-counts = أنت خارج المنافسة، لكن واصل التدريب: إجاباتك تدخل في نسبتك المئوية.
out-alone = الإنذار رقم { $limit }: خرجت من المنافسة!
no-strikes = بلا إنذارات
score = النقاط: { $score }
vote-legend = ░ التصويت الأول   ▇ التصويت الثاني
ticked-rightly = محددة وصحيحة
ticked-wrongly = محددة لكنها خاطئة
left-unticked = صحيحة لكنها غير محددة
had-each-in-place = الترتيب الصحيح، وعدد من أصاب كل موضع
had-each-pair = المطابقات الصحيحة، وعدد من أصاب كلا منها
you-put-it = وضعته في الموضع { $rank }
you-chose = اخترت: { $answer }
half-is-no-strike = النصف أو أكثر: دون إنذار
press-enter = اضغط Enter للمتابعة
press-for-rules = اضغط ? للقواعد أو q للخروج
leave-game = مغادرة اللعبة؟
leave-unsaved = مغادرة اللعبة؟ لن نحفظها.
parting = شكرا على مشاركتك يا { $name }. أنت في { place }، ومجموعك { points }.

## Playing in plain lines

plain-keys = يمكنك أيضا كتابة r للتكرار، أو ? للقواعد، أو q للخروج.
plain-welcome = أهلا بك معنا يا { $name }! المسابقة هي { $title }، وفيها { questions }.
plain-team = فريقك: { $team }.
plain-waiting-to-start = بانتظار أن يبدأ المعلم.
plain-all-well = عاد كل شيء إلى طبيعته.
plain-out = أنت خارج المنافسة، لكن إجاباتك تدخل في نسبتك المئوية.
plain-voting-over = انتهى التصويت. بانتظار المعلم.
plain-talk = { talk } سيفتح المعلم التصويت.
plain-not-sent = إجابتك { $choice } لم تصل بعد.
plain-answered = سجلنا إجابتك.
plain-answered-changeable = سجلنا إجابتك، ويمكنك تغييرها.
plain-locked-in = سجلنا إجابتك { $choice }.
plain-in-changeable = سجلنا إجابتك { $choice }. لتغييرها، اكتب حرفا آخر.
plain-type-letters = اكتب { $letters }. { plain-keys }
plain-typed-keys = هنا اكتب /r للتكرار، أو /? للقواعد، أو /q للخروج.
plain-no-typed-question = لا يوجد سؤال الآن. { plain-typed-keys }
plain-choices = الخيارات:
plain-how-multi = اكتب حروف كل الإجابات الصحيحة، مثل A B.
plain-how-order = اكتب الحروف كلها من الأول إلى الأخير، مثل { $example }.
plain-how-match = اكتب حرفا لكل عنصر بالترتيب، مثل { $example }. الشرطة تترك عنصرا دون مطابقة.
plain-how-text = اكتب إجابتك. { plain-typed-keys }
plain-how-number = اكتب عددا. { plain-typed-keys }
plain-how-unit = اكتب عددا بوحدة { $unit }. { plain-typed-keys }
plain-readings = اكتب A لاختيار { $one }، أو B لاختيار { $other }، أو اكتب عددا آخر.
plain-response-not-sent = لم ترسل إجابتك بعد.
plain-no-question = لا يوجد سؤال الآن. { plain-keys }
plain-press-enter = اضغط Enter للسؤال التالي.
plain-round-over = انتهت هذه الجولة. { plain-press-enter }
plain-correct = إجابة صحيحة! لك { points }.
plain-partial = { verdict-partial }. لك { points }.
plain-you-answered = كانت إجابتك { $answer }
plain-answer-is = الإجابة الصحيحة هي { $answer }
plain-or = أو { $answer }
plain-right = إجابة صحيحة: { $answer }
plain-wrong = إجابة خاطئة: { $answer }
plain-score = مجموعك: { points }.
plain-score-and-place = مجموعك: { points }، { place }.
plain-votes = الأصوات
plain-votes-for = { $votes ->
    [zero] لا أصوات للخيار { $choice }
    [one] صوت واحد للخيار { $choice }
    [two] صوتان للخيار { $choice }
    [few] { $votes } أصوات للخيار { $choice }
    [many] { $votes } صوتا للخيار { $choice }
   *[other] { $votes } صوت للخيار { $choice }
}
plain-room = الغرفة
plain-answers = عدد الإجابات: { $count }
plain-commonest = أكثر الإجابات تكرارا
plain-group = { $answer }، العدد: { $count }
plain-leaders = في الصدارة
plain-row = المركز { ordinal }، { $name }، { points }
plain-team-row = المركز { ordinal }، { $team }، { $score }
plain-own-team-row = المركز { ordinal }، { $team }، فريقك، { $score }
plain-waiting-next = بانتظار السؤال التالي.
plain-waiting-final = بانتظار النتائج النهائية.
plain-finished = { $headline }، ومجموعك { points }.
plain-grade = إليك نتيجتك يا { $name }. { right-of-attended }، أي { percent }.
plain-overall = وهذا يعادل { percent-of-all }.
plain-stay = ابق للعبة أخرى، أو اكتب q للخروج.

## The menu

tagline = مسابقة للصف كله، أو لك وحدك.
plain-hello = أهلا بك في quizcast. { tagline }
ask-name = ما اسمك؟
plain-enter-goes-back = للرجوع، اضغط Enter وحده.
menu-hello = أهلا يا { $name }! ماذا نفعل اليوم؟
menu-rules-detail = طريقة اللعب
menu-play = لعب
menu-play-detail = مسابقة لك وحدك
menu-leaderboard = لوحة الشرف
menu-leaderboard-detail = أفضل 5 نتائج حتى الآن
menu-host = فتح غرفة
menu-host-detail = إدارة مسابقة للصف
menu-join = انضمام
menu-join-detail = اللعب في غرفة غيرك
menu-resume = استئناف
menu-resume-detail = متابعة إدارة { $title }
menu-name = الاسم
menu-name-detail = اللعب باسم آخر
menu-quit = خروج
which-language = أي لغة؟
goodbye = إلى اللقاء يا { $name }! شكرا على مشاركتك.
list-numbers = رقما من { $least } إلى { $most }
list-or-key = { $keys }، أو { $key }
list-press = اضغط { $keys }
list-another-digit = اضغط Enter أو رقما آخر
plain-list-prompt = اكتب { $keys }. أو اضغط Enter وحده لاختيار: { $default }.
plain-list-back = اكتب b للرجوع.
plain-not-on-list = هذا ليس في القائمة.
press-enter-to-go-back = اضغط Enter للرجوع
guide-questions = الأسئلة
guide-one-right = لكل سؤال خيار صحيح واحد. أجب بحرفه أو برقم ترتيبه.
guide-first-answer = إجابتك الأولى نهائية. ولا يضرك ضغط أي مفتاح آخر.
guide-levels = تتدرج من السهل إلى المتوسط فالصعب: 5 و10 و20 نقطة في المجموعات الجاهزة.
guide-strike = عليك إنذار إذا أخطأت أو انتهى الوقت دون إجابة.
guide-three-strikes = الإجابة الصحيحة تمسح إنذاراتك. وثلاثة إنذارات متتالية تخرجك من المنافسة.
guide-alone = اللعب وحدك
guide-no-timer = الوقت مفتوح. اختر المسابقة الكاملة للعب بلا إنذارات.
guide-saved = إذا أكملت اللعبة حفظنا نتيجتك. وأفضل خمس نتائج تدخل لوحة الشرف.
guide-class = مع الصف
guide-together = يصل السؤال إلى الجميع معا، والوقت محدود.
guide-out = إذا خرجت من المنافسة فواصل الإجابة: إجاباتك تدخل في نسبتك المئوية.
no-scores = لا نتائج بعد. أكمل لعبة لتكون نتيجتك في الصدارة.
scores-unread = تعذرت قراءة النتائج: { $why }
speed-scoring = النقاط بحسب السرعة
top-five = أفضل 5
plain-top-five = أفضل 5 في { $quiz }:
plain-this-game = هذه اللعبة

## Choosing a game to play alone

pick-category = اختر موضوعا يا { $name }.
group-packs = مجموعات جاهزة
group-files = ملفات هذا المجلد
group-command-line = من سطر الأوامر
another-file = ملف آخر
another-file-detail = أسئلة من عندك، بكتابة مسارها
ask-path = أين ملف الأسئلة؟
field-path = المسار
example-path = اكتبه، أو اسحب الملف إلى هنا
type-path-first = اكتب مسار ملف الأسئلة أولا.
about-this-file = عن هذا الملف
which-part = أي جزء؟
everything = الكل
which-level = أي مستوى؟
whole-ladder = كل المستويات بالتدريج
every-level = كل المستويات
how-many = كم سؤالا؟
drawn-afresh = اختيار عشوائي في كل لعبة
all-questions = الكل ({ $questions })
strikes-or-full = بالإنذارات أم المسابقة الكاملة؟
three-strikes = ثلاثة إنذارات
out-after = { $limit ->
    [zero] الخروج من المنافسة بعد { $limit } خطأ
    [one] الخروج من المنافسة بعد خطأ واحد
    [two] الخروج من المنافسة بعد خطأين متتاليين
    [few] الخروج من المنافسة بعد { $limit } أخطاء متتالية
    [many] الخروج من المنافسة بعد { $limit } خطأ على التوالي
   *[other] الخروج من المنافسة بعد { $limit } خطأ على التوالي
}
full-quiz = المسابقة الكاملة
full-quiz-detail = اللعب حتى آخر سؤال
levels-climb = من { $first } إلى { $last }
levels-mixed = مستويات متنوعة
untimed = وقت مفتوح
seconds-each = { seconds } لكل سؤال
ready = هل نبدأ؟ y/n
ready-waiting = على مهلك. اضغط y لنبدأ.
ready-puzzled = هل نبدأ؟ اضغط y أو n
plain-good-luck = بالتوفيق يا { $name }!
plain-ready-waiting = على مهلك. اكتب y لنبدأ، أو b للرجوع.
plain-ready-puzzled = اكتب y للبدء، أو n للانتظار، أو b للرجوع، أو q للخروج.

## The end of a game played alone

game-ends = انتهت اللعبة
plain-game-ends = انتهت اللعبة. مجموعك: { points }.
plain-left-early = غادرت قبل النهاية، فلم نحفظ هذه اللعبة.
saved = حفظنا نتيجتك.
saved-with-place = حفظنا نتيجتك: المركز { ordinal } بين كل النتائج.
not-saved = تعذر حفظ نتيجتك: { $why }
practice-not-saved = نتيجة التدريب لا تدخل لوحة الشرف.
play-again = نلعب مرة أخرى؟ y/n
play-again-puzzled = نلعب مرة أخرى؟ اضغط y أو n
play-again-or-retry = نلعب مرة أخرى؟ اضغط y أو n أو r
plain-play-again = اكتب y للعب مرة أخرى أو n للمغادرة{ $retry }.
plain-or-retry = { $count ->
    [zero] (أو r لإعادة ما أخطأت فيه: لا أسئلة)
    [one] (أو r لإعادة ما أخطأت فيه: سؤال واحد)
    [two] (أو r لإعادة ما أخطأت فيه: سؤالان)
    [few] (أو r لإعادة ما أخطأت فيه: { $count } أسئلة)
    [many] (أو r لإعادة ما أخطأت فيه: { $count } سؤالا)
   *[other] (أو r لإعادة ما أخطأت فيه: { $count } سؤال)
}

picture-undescribed = صورة بلا وصف
no-description = بلا وصف

## The teacher's home, and asking to be let in

give-it-again-to-ask = إن كنت جديدا، فأدخل الاسم نفسه مرة أخرى لتطلب الانضمام.
menu-teach = التدريس
menu-teach-detail = المسابقات والصفوف والدرجات
home-is-open = صفحتك مفتوحة في المتصفح. اترك هذه النافذة مفتوحة أثناء التدريس. إن لم يفتح المتصفح، فاستخدم الرابط أدناه.
open-home-again = فتحها من جديد
close-home = إغلاقها وإيقاف غرفها

## Work at one's own pace

menu-practice-detail = أسئلة أخطأت فيها
work-quit-unsent = لم تُحفظ هذه الإجابة بعد. اضغط q مجددًا للخروج دونها.
do-begin = ابدأ
do-try-again = حاول مجددًا
do-skip = تخطَّ
do-go-there = انتقل
do-hand-in = سلّم
do-all-questions = القائمة والتسليم
plain-work-begin = اضغط Enter لبدء محاولة.
plain-work-keys = Enter وحده يتخطى السؤال، و/3 ينتقل إلى الثالث، و/l يذكر ما بقي، و/h يسلّم، و/q يتوقف مؤقتًا.
plain-work-blanks = بلا إجابة: { $numbers }.
plain-work-confirm = { $warning } اكتب y للموافقة.

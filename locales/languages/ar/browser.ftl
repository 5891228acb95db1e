### Arabic. Written by a language model; corrections are welcome.

## Before the page has started

not-started = لم تعمل الصفحة. أعد تحميلها، وتأكد من تفعيل JavaScript وتحديث المتصفح.
not-started-terminal = يمكنك اللعب في الطرفية أيضا. اكتب هذا الأمر، ثم رابط هذه الصفحة:
announcements = التنبيهات

## Getting in

join-a-game = الانضمام إلى لعبة
join = انضمام
joining = يجري الانضمام…
code-is-on-screen = الأرقام الستة على شاشة المعلم.
link-leads-nowhere = هذا الرابط لا يؤدي إلى غرفة. { code-is-six-digits }
spoken-code = رمز الغرفة { $digits }
another-code = إدخال رمز آخر
continue-as = المتابعة باسم { $name }
someone-elses-name = شخص آخر؟ اكتب اسمك
code-or-id = إن أعطاك معلمك رمزا أو رقما مدرسيا، فاكتبه.
ask-to-join = طلب الانضمام باسم { $name }
no-room-title = لا توجد غرفة { $code }
try-again = إعادة المحاولة
playing-elsewhere = لعبتك مفتوحة في مكان آخر
play-here = اللعب هنا
join-as-someone-else = الانضمام باسم آخر
not-you = لست { $name }؟ انضم باسم آخر
left-the-room = غادرت الغرفة
join-again = الانضمام من جديد
out-of-date = هذه الصفحة قديمة
reload-to-join = أعد تحميلها للانضمام.
reload = إعادة التحميل
locked-title = الغرفة مقفلة
could-not-join = تعذر الانضمام
have-seat-code = معي رمز مقعد
seat-gone = لم يعد لك مقعد في هذه الغرفة. انضم من جديد.
connecting-title = يجري الاتصال
loading = جار التحميل…
cannot-reach = تعذر الاتصال بجهاز المعلم. ما زلنا نحاول…
check-wifi = تأكد من الواي فاي، ومن أن اللعبة تعمل عند المعلم.

## Playing

rule-tap = المس إجابتك أو اضغط حرفها.
answer-with-keys = الإجابة بالمفاتيح من A إلى F، أو من 1 إلى 6
back-to-game = العودة إلى اللعبة
spoken-lobby = أهلا بك. تبدأ مسابقة { $title } حين يستعد المعلم.
spoken-question = { question-progress }. { $prompt } { $choices }
spoken-answer = الإجابة الصحيحة هي { $answers }.
more-choices = خيارات أخرى
minutes-short = { $minutes }د
tag-waiting = لم تصل بعد
tag-yours = إجابتك
tag-late = فات الوقت
mark-right = صحيحة
mark-right-answer = الإجابة الصحيحة
mark-no-strike = بلا إنذار
votes = { $votes ->
    [zero] لا أصوات
    [one] صوت واحد
    [two] صوتان
    [few] { $votes } أصوات
    [many] { $votes } صوتا
   *[other] { $votes } صوت
}
votes-at-first = { votes } في البداية، ثم

## Scoreboards and the end

row-you = (أنت)
row-your-team = (فريقك)
after-score = { $points ->
    [zero] نقطة
    [one] نقطة
    [two] نقطة
    [few] نقاط
    [many] نقطة
   *[other] نقطة
}
after-team-score = نقطة في المتوسط
moved-up = { $places ->
    [zero] صعود { $places } مركز
    [one] صعود مركز واحد
    [two] صعود مركزين
    [few] صعود { $places } مراكز
    [many] صعود { $places } مركزا
   *[other] صعود { $places } مركز
}
moved-down = { $places ->
    [zero] تراجع { $places } مركز
    [one] تراجع مركز واحد
    [two] تراجع مركزين
    [few] تراجع { $places } مراكز
    [many] تراجع { $places } مركزا
   *[other] تراجع { $places } مركز
}
row-out = خارج
strikes-of-limit = الإنذارات: { $strikes } من { $limit }
podium = منصة التتويج
question-numbered = السؤال { $number }
stay-on-page = ابق في هذه الصفحة للمشاركة في اللعبة التالية.

## Pictures

a-picture = صورة
picture-late = ما زالت الصورة قيد التحميل…
enlarge = تكبير الصورة
enlarge-choice = تكبير الصورة { $letter }
enlarged = صورة مكبّرة
zoom-in = تكبير
zoom-out = تصغير
close-picture = إغلاق الصورة
your-code = رمز الطالب

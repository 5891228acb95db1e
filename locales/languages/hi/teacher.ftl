### What the teacher's pages say: the page that runs a room, and a teacher's own page on a school's server.
### "The console" is the terminal that hosts the room. Its keys, such as k and n, are the same in every language.

## Getting in

host-key = होस्ट कुंजी
run-the-room = रूम चलाएँ
where-key-is = कुंजी या उसका QR कोड देखने के लिए कंसोल में k दबाएँ।
cannot-run-room = यह रूम चलाया नहीं जा सकता

## The page that runs a room. Tabs and buttons share a phone's width, so keep them short.

teacher-title = टीचर · { $progress }
tab-game = गेम
tab-class = क्लास
tab-more = और
names-waiting = मंज़ूरी के लिए { $count } नाम
key-space = Space
go-back = वापस
fix-this-question = यह सवाल सुधारें
warn-of-key = कुंजी देखकर कोई भी यह रूम चला सकता है। क्या यह स्क्रीन प्रोजेक्टर से हटा ली है?
show-key = कुंजी दिखाएँ
warn-of-class = इसमें हर विद्यार्थी की निजी जानकारी है। क्या यह स्क्रीन प्रोजेक्टर से हटा ली है?
show-class = क्लास दिखाएँ

## What a teacher can do. To "revive" a player who is out is to let them back in.

act-start = शुरू करें
ask-start-empty = अभी किसी ने जॉइन नहीं किया। फिर भी शुरू करें?
start-anyway = फिर भी शुरू करें
act-next = अगला सवाल
act-final-results = फ़ाइनल नतीजे
act-close-round = राउंड बंद करें
ask-close-paused = गेम रुका है, फिर भी राउंड बंद करें? जो जवाब अभी नहीं गए, वे खो जाएँगे।
close-it = बंद करें
act-reveal = जवाब दिखाएँ
act-open-vote = वोटिंग खोलें
act-vote-again = चर्चा और दोबारा वोट
act-pause = रोकें
act-resume = जारी रखें
act-add-time = +{ $seconds } सेकंड
act-skip = यह सवाल छोड़ें
ask-skip = यह सवाल छोड़ दें? यह किसी के लिए नहीं गिना जाएगा।
skip-it = छोड़ दें
act-fix = सवाल सुधारें: जवाब बदलें, रद्द करें
act-revive-all = सबको वापस लें
act-revive-everyone = सभी आउट खिलाड़ी वापस लें
ask-revive-all = सब आउट हैं, इसलिए आगे बढ़ने पर गेम खत्म हो जाएगा। सबको वापस लें?
all-revived = सब गेम में वापस आ गए।
all-revived-later = इस सवाल के बाद सब गेम में वापस आ जाएँगे।
act-options = सेटिंग: टीमें, जवाब दिखाना, जवाब बदलना
act-lock = रूम लॉक करें
act-unlock = रूम अनलॉक करें
act-how-to-join = कैसे जॉइन करें, और क्या जाँचें
act-show-key = होस्ट कुंजी दिखाएँ
act-pick-quiz = दूसरी क्विज़ चुनें
another-quiz = दूसरी क्विज़
act-end = गेम अभी खत्म करें
ask-end = गेम अभी खत्म करके पोडियम दिखाएँ?
ask-end-in-question = गेम अभी खत्म करें? यह सवाल नहीं गिना जाएगा।
end-the-game = गेम खत्म करें

## More

open-projector = प्रोजेक्टर का पेज खोलें
projector-language = प्रोजेक्टर की भाषा
projector-elsewhere = दूसरे कंप्यूटर पर { $link } खोलें
use-console-keys = कंसोल के शॉर्टकट इस्तेमाल करें
ssh-fingerprint = ssh यह फ़िंगरप्रिंट दिखाए तो yes लिखें:
if-cannot-join = कोई जॉइन न कर पाए तो जाँचें:
qr-of-teacher-link = टीचर के लिंक का QR कोड
scan-to-run = फ़ोन से रूम चलाने के लिए इसे स्कैन करें।
hide-key = कुंजी छिपाएँ

## Fixing a closed question. To "void" it is to make it count for nobody.

fix-title = सवाल सुधारें
fix-loading = सवाल लोड हो रहे हैं…
fix-is-void = रद्द
fix-is-now = अब { $letters }
fix-is-changed = बदला गया
fix-question = सवाल { $number }
fix-poll = पोल में बदलने के लिए कोई सही जवाब नहीं होता।
fix-same-as-before = कुछ नहीं बदला।
fix-all-questions = सभी सवाल
fix-what-is-right = सवाल { $number }: सही क्या है?
fix-right-answers = सही जवाब
fix-tick-one = कम से कम एक जवाब टिक करें, या सवाल रद्द करें।
fix-unchanged = कुछ नहीं बदला। किसी जवाब पर टिक लगाएँ या हटाएँ।
fix-save = जवाब सेव करें
fix-count-again = इसे फिर से गिनें
fix-void = सवाल रद्द करें
ask-void = सवाल { $number } रद्द करें? यह किसी के लिए नहीं गिना जाएगा।
void-it = सवाल रद्द करें

## Typed answers. To "accept" one is to make it count as right. A hidden one is kept off shared screens.

accept-answer = स्वीकारें
reject-answer = नकारें
undo-accept = पहले जैसा
answer-accepted = स्वीकार: { $answer }
spoken-near-miss = करीबी जवाब, जिसे स्वीकार किया जा सकता है: { $answer }
all-answers = सभी जवाब
answers-loading = जवाब लोड हो रहे हैं…
answers-waiting = मंज़ूरी तक छिपे: { $count }
hidden-answer = छिपा हुआ जवाब
answer-is-hidden = छिपा
hide-answer = छिपाएँ
show-answer = मंज़ूरी दें
warn-of-hidden = छिपे जवाब अभद्र या निजी हो सकते हैं। क्या यह स्क्रीन प्रोजेक्टर से हटा ली है?
read-hidden = छिपे जवाब पढ़ें

## The class list. A "roster" is the teacher's list of who may join.

students = { $students } विद्यार्थी
find-placeholder = खोजें…
find-label = नाम, आईडी या टीम खोजें
filter-label = दिखाएँ
filter-all = सभी
filter-thinking = सोच रहे
filter-away = ऑफ़लाइन
filter-out = आउट
filter-late = देर से
filter-flagged = संदिग्ध नाम
newest-first = नए पहले
nobody-matches = कोई नहीं मिला।
class-is-empty = अभी किसी ने जॉइन नहीं किया।
column-rank = रैंक
column-name = नाम
column-score = स्कोर
column-right = सही
column-missed = छूटे
column-strikes = स्ट्राइक
state-answered = जवाब दिया
state-away = ऑफ़लाइन
state-thinking = सोच रहे हैं
state-silent = जवाब नहीं
state-flagged = संदिग्ध नाम
state-late = देर से
row-extra-time = अतिरिक्त समय { $factor }
row-joined = { $when } जॉइन किया
row-tally = { $right } सही · { $missed } छूटे
page-previous = पिछला
page-next = अगला
page-range = { $all } में से { $first }–{ $last }
absent-count = क्लास लिस्ट में से { $count } गैरहाज़िर
mark-all = सभी { $count } चुनें
mark-student = { $name } को चुनें
unmark = टिक हटाएँ

## When a student joined

when-earlier = पहले
when-seconds = { $count } सेकंड पहले
when-minutes = { $count } मिनट पहले
when-hours = { $count ->
    [one] { $count } घंटा पहले
   *[other] { $count } घंटे पहले
}

## One student. "They" is that one student, whose gender is not known.

all-students = सभी विद्यार्थी
student-id = आईडी { $id }
student-joined = { $when } जॉइन किया
student-joined-late = देर से जॉइन किया, { $when }
student-tally = { points-short }, { $right } सही, { $missed } छूटे
name-may-be-rude = यह नाम अभद्र हो सकता है, इसलिए सबकी स्क्रीन पर { $shown } दिखता है। इसे मंज़ूरी दें, या नीचे नाम बदलें।
allow-name = नाम को मंज़ूरी दें
name-allowed = { $name } नाम मंज़ूर है।
new-name = नया नाम
rename = नाम बदलें
renamed = नाम बदल गया। सीट और स्कोर वही हैं।
extra-time = अतिरिक्त समय
extra-none = नहीं
extra-factor = ×{ $factor }
extra-unlimited = असीमित
extra-time-given = अतिरिक्त समय: { $factor }, अगले सवाल से।
extra-time-is-private = यह किसे मिला है, सबकी स्क्रीन पर नहीं दिखता।
another-factor = या इतने गुना
factor-range = 1 से 10
set-factor = सेट करें
revive-student = गेम में वापस लें
clear-strikes = स्ट्राइक माफ़ करें
student-revived = { $name } अब बिना स्ट्राइक के गेम में हैं।
student-revived-later = इस सवाल के बाद { $name } बिना स्ट्राइक के गेम में होंगे।
hand-over = सीट दूसरे डिवाइस पर भेजें
seat-code = सीट कोड
seat-code-how = नए डिवाइस पर { $link } खोलें और नाम की जगह यह लिखें:
seat-code-works-once = यह एक बार चलता है, लॉक रूम में भी, और पुराने डिवाइस को साइन आउट कर देता है।

## Removing students. Their "marks" are their results.

remove = हटाएँ
remove-named = { $name } को हटाएँ
remove-players = { players } हटाएँ
remove-from-room = रूम से हटाएँ
remove-and-free = हटाकर सीट खाली करें
remove-later = बाद में जॉइन करने वालों को हटाएँ
ask-remove-named = { $name } को रूम से हटा दें?
ask-remove-players = रूम से { players } हटा दें?
ask-remove-and-free = जिसने { $name } नाम से जॉइन किया, उसे हटाकर सीट खाली करें?
ask-remove-later = { $name } ने { $when } जॉइन किया। उनके बाद आए { players } हटा दें?
marks-will-be-lost = इस गेम के उनके जवाब और अंक मिट जाएँगे।
marks-are-kept = आप न मिटाएँ तो उनके अंक बने रहेंगे।
erase-marks = उनके अंक भी मिटाएँ

## A game's options

options-title = सेटिंग
options-save = सेव करें
options-saved = सेटिंग सेव हो गई।
teams-count = { $count ->
    [one] { $count } टीम
   *[other] { $count } टीमें
}
teams-none = कोई टीम नहीं
teams-from-roster = क्लास लिस्ट के अनुसार
teams-help = टीम का स्कोर उसके सदस्यों का औसत है।
teams-help-in-game = { teams-help } इसे बदलने पर सबकी नई टीमें बनेंगी।
option-reveal = जवाब कब दिखे
reveal-at-close = राउंड बंद होते ही
when-i-say = जब मैं कहूँ
reveal-help = जवाब रोककर रखें तो क्लास चर्चा करके दोबारा वोट दे सकती है।
option-answers = जवाब बदलना
answers-stand = छूट नहीं
answers-changeable = छूट है
answers-help = छूट हो तो सवाल पूरे समय खुला रहता है।
answers-help-in-game = { answers-help } यह अगले सवाल से लागू होगा।
option-partial = आंशिक सही जवाब
partial-on = कुछ पॉइंट मिलें
partial-off = कुछ न मिले
partial-help = कई विकल्प टिक करने, क्रम लगाने और जोड़ी मिलाने वाले सवालों के लिए।

## Setting up a quiz. A "pack" is a set of questions that comes with quizcast.

built-in-packs = तैयार पैक
setting-questions = सवाल
setting-all = सभी
setting-all-of = सभी { $count }
setting-seconds = सेकंड प्रति सवाल
as-written = जैसा फ़ाइल में है
setting-strikes = स्ट्राइक
setting-board = स्कोरबोर्ड की लाइनें
setting-auto = कितने सेकंड में आगे बढ़े
zero-turns-off = टाइमर या स्ट्राइक बंद करने के लिए 0 रखें।
strikes-mean = गलत जवाब या जवाब न देना एक स्ट्राइक है। लगातार इतनी स्ट्राइक पर स्कोर रुक जाता है, पर अंक गिने जाते रहते हैं।
setting-speed = जल्दी जवाब पर ज़्यादा पॉइंट
setting-names = नाम में डिजिट और इमोजी चलेंगे
open-lobby = इसकी लॉबी खोलें
seats-are-kept = सबकी सीट बनी रहेगी।

## Calling the teacher's home

locale-full-stop = ।
server-unreachable = सर्वर से संपर्क नहीं हो रहा। कनेक्शन जाँचकर फिर कोशिश करें।
server-unreachable-with-file = { server-unreachable } फ़ाइल बदली हो तो उसे फिर से चुनें।
server-answered = सर्वर से { $status } मिला। फिर कोशिश करें।
your-quizzes = आपकी क्विज़

## The teacher's home, from a room

home = होम
untitled = बिना नाम की क्विज़
find-quiz = क्विज़ खोजें
download-marks = अंक डाउनलोड करें
see-results = पूरे नतीजे
not-your-room-here = यह रूम आपका नहीं है, इसलिए इसके अंक आपके होम में नहीं हैं।

## A student who is not on the class list

asks-to-join = { $name } को जॉइन करना है।
someone-asks-to-join = एक विद्यार्थी को जॉइन करना है।
more-are-asking = { $count } और इंतज़ार में।
let-in = आने दें
may-be-listed = क्या ये { $name } हैं?
let-in-as-listed = हाँ, आने दें
add-as-new = नहीं, नया विद्यार्थी जोड़ें
decline = मना करें
ask-let-in-rude = उनका नाम { $name } अभद्र लगता है। इसी नाम से आने दें?

## Work at each student's own pace

tab-grid = ग्रिड
open-until-ended = आपके खत्म करने तक खुला है
students-need-codes = सब अपने-अपने कोड से साइन इन करेंगे। उनकी क्लास में “कोड” से पर्चियाँ प्रिंट करें।
only-while-on = विद्यार्थी इसे तभी खोल सकते हैं जब यह कंप्यूटर और quizcast चालू हों, और वे इसी नेटवर्क पर हों। होमवर्क के लिए स्कूल से quizcast सर्वर चलाने को कहें।
hide-names = नाम छिपाएँ
grid-student = विद्यार्थी
grid-where = प्रगति
grid-mark = अंक
grid-percent-right = सही प्रतिशत
grid-more-students = और विद्यार्थी
grid-handed-in-count = { $count } ने जमा किया
grid-working-count = { $count } का काम जारी
grid-not-begun-count = { $count } ने शुरू नहीं किया
grid-working = काम जारी
grid-away = शुरू किया, अब ऑफ़लाइन
grid-not-begun = शुरू नहीं किया
grid-absent = गैरहाज़िर
grid-stuck = { $minutes } मिनट से सवाल { $number } पर अटके
grid-attempt = प्रयास { $attempt }
grid-has-longer = अलग डेडलाइन
grid-right = सही
grid-wrong = गलत
grid-partly = आंशिक सही
grid-given = जवाब दिया
grid-not-asked = गिनती में नहीं
grid-on-it = इस सवाल पर
grid-blank = जवाब नहीं
move-due = डेडलाइन बदलें
open-work-again = फिर खोलें
end-work = अभी खत्म करें
ask-end-work = अभी खत्म करें? हर प्रयास जैसा है वैसा जमा हो जाएगा।
days-more = { $days } दिन और
new-due-time = नई डेडलाइन
save-due = सेव करें
no-due-time = कोई डेडलाइन नहीं
same-as-class = जो क्लास की है
allow-attempt = एक और प्रयास दें
has-another-attempt = { $name } को एक और प्रयास मिल गया।
more-for-student = अतिरिक्त समय, नाम और सीट

### The teacher's home: quizzes, the editor, classes and marks.

## Signing in

teacher-key = टीचर कुंजी
sign-in = साइन इन
signing-in = साइन इन हो रहा है…
sign-out = साइन आउट
where-teacher-key-is = कुंजी सर्वर चलाने वालों से मिलेगी। इस सर्वर के टैब बंद करने पर इसे फिर लिखना होगा।
upload-too-big = यह फ़ाइल { $megabytes } MB से बड़ी है। इससे ज़्यादा नहीं भेजा जा सकता।

## Rooms and results

your-rooms = आपके रूम
results = नतीजे
no-results-yet = आपका होस्ट किया हर गेम यहाँ रहेगा, और सिर्फ़ आपको दिखेगा।
earlier-games = पुराने गेम दिखाएँ
room-numbered = रूम { $code }
game-numbered = गेम { $id }
own-pace = अपनी रफ़्तार से
still-open = अभी खुला है
make-up-of = गेम { $id } का री-टेस्ट
rounds-played = { $rounds } राउंड
rounds-played-of = { $questions } में से { $rounds } राउंड
run-room = चलाएँ
room-close = बंद करें
ask-close-room = रूम { $code } बंद करें? इसके नतीजे बने रहेंगे।
close-the-room = रूम बंद करें
download-report = रिपोर्ट
download-decimal-comma = दशमलव में कॉमा वाली CSV
game-delete = मिटाएँ
ask-delete-game = गेम { $id } को नामों और जवाबों समेत हमेशा के लिए मिटा दें?
ask-delete-open-game = { ask-delete-game } यह अभी रूम { $code } में खुला है। वह रूम बंद हो जाएगा, और उसमें मौजूद सभी के लिए गेम खत्म हो जाएगा।
delete-the-game = गेम मिटाएँ
close-and-delete = रूम बंद करके गेम मिटाएँ

## What a file holds, and a game's settings

check-summary = खेलने के लिए { questions }, { $skipped } छोड़े गए, { $warnings ->
    [one] { $warnings } चेतावनी
   *[other] { $warnings } चेतावनियाँ
}
check-skipped = छोड़े गए ({ $count })
check-warnings = चेतावनियाँ ({ $count })
check-more-notes = { $count } और
setting-class = क्लास
setting-class-example = जैसे 7B
setting-order = क्रम
order-ladder = आसान से कठिन
order-shuffled = शफ़ल करके
cards-choices = पीछे का हिस्सा चुनें
cards-typed = पीछे का हिस्सा लिखें
cards-reversed = आगे का हिस्सा चुनें
setting-level = लेवल
setting-category = विषय
setting-shuffle = विकल्प शफ़ल करें
choose-file = फ़ाइल चुनें…
open-the-room = रूम खोलें

## Around every screen

tab-quizzes = क्विज़
tab-classes = क्लास
tab-backup = बैकअप
where-own-key-is = अपने कंप्यूटर पर कुंजी नहीं चाहिए: quizcast चलाएँ और “पढ़ाएँ” चुनें।
home-is-closed = quizcast नहीं चल रहा। उसे फिर चलाकर “पढ़ाएँ” चुनें। यह पेज यहीं से आगे चलेगा।
cannot-show = यह दिखाया नहीं जा सकता
dismiss = बंद करें
show-more = और दिखाएँ

## Quizzes

write-a-quiz = क्विज़ बनाएँ
write-a-quiz-detail = हर तरह के सवाल, चित्र और गणित के साथ
import-a-file = फ़ाइल इंपोर्ट करें…
import-a-file-detail = या यहाँ खींचकर छोड़ें: स्प्रेडशीट, डॉक्यूमेंट या एक्सपोर्ट
paste-questions = सवाल पेस्ट करें
paste-questions-detail = वर्कशीट, ईमेल या टेबल से
no-quiz-found = किसी क्विज़ में ये शब्द नहीं हैं।
ready-made = खेलने के लिए तैयार
play-quiz = खेलें
play-once-more = फिर खेलें
play-again-with = { $name } के साथ फिर खेलें
play-otherwise = इनके साथ खेलें…
edit-quiz = एडिट करें
copy-quiz = कॉपी बनाएँ
copy-of = { $title } (कॉपी)
export-quiz = एक्सपोर्ट
export-as = { $title } एक्सपोर्ट करें
format-json = quizcast, सब कुछ समेत
export-losses = इस फ़ॉर्मैट में सब कुछ नहीं आ सकता: { $losses }
quiz-deleted = { $title } को मिटा दिया गया।
quiz-is-outdated = आपने गेम { $id } सुधारा था, पर { $title } में इन सवालों का जवाब अब भी पुराना है: { $numbers }।
correct-the-quiz = क्विज़ भी सुधारें
leave-the-quiz = ऐसे ही रहने दें
quiz-corrected = { $title } सुधर गया।
open-rooms = खुले रूम ({ $count })
other-rooms = बाकी खुले रूम ({ $count })
finished-rooms-help = खत्म हो चुके गेम का रूम बंद करना ज़रूरी नहीं है। नतीजे दोनों हाल में बने रहते हैं।

## Importing

paste-help = विकल्पों और जवाबों समेत नंबर वाले सवाल, स्प्रेडशीट की लाइनें या फ़्लैशकार्ड पेस्ट करें। सेव होने से पहले आपको दिखेगा कि वे कैसे पढ़े गए।
pasted-quiz = पेस्ट किए सवाल
read-questions = इन्हें पढ़ें
reading-file = { $name } को पढ़ा जा रहा है…
check-the-answers = जवाब जाँच लें
quiz-title = क्विज़ का नाम
right-answer = सही जवाब
skipped-can-be-mended = ये क्विज़ में रहेंगे, जहाँ इन्हें सुधारा जा सकता है। तब तक ये गेम में नहीं आएँगे।
discard = न रखें
keep-and-play = रखें और खेलें
keep-and-edit = रखें और एडिट करें
guess-answers = फ़ाइल में सही जवाब किस तरह दिया है?
guess-answers-help = इसे कई तरह से पढ़ा जा सकता है। एक चुनें, और नीचे के टिक जाँच लें।
answers-as-text = पूरा जवाब
answers-as-letter = विकल्प का अक्षर
answers-from-1 = विकल्प का नंबर: पहला 1 है
answers-from-0 = विकल्प का नंबर: पहला 0 है
answers-1-is-true = सही के लिए 1, गलत के लिए 0
answers-extra = गलत विकल्पों के अलावा एक और विकल्प
guess-cards = ये फ़्लैशकार्ड हैं। इन्हें कैसे पूछा जाए?
guess-shuffle = सही जवाब हर बार एक ही जगह पर है।
guess-encoding = नीचे के अक्षर गड़बड़ दिखें तो दूसरा कैरेक्टर सेट चुनें।
guess-columns = किस कॉलम में क्या है?
column-numbered = कॉलम { $number }
column-question = सवाल
column-wrong = एक गलत जवाब
column-choices = सभी विकल्प
column-ignored = इसे छोड़ दें

## Setting a game up

who-plays = कौन खेलेगा?
anyone = जिसके पास लिंक हो
anyone-plays = जब तक आप गेम को किसी क्लास में न डालें, अंक किसी रजिस्टर में नहीं चढ़ेंगे।
class-plays = अंक इस क्लास के रजिस्टर में चढ़ेंगे ({ students })। बाकी सबको आपकी मंज़ूरी लेनी होगी।
unfinished-left-out = अधूरे सवाल छोड़ दिए गए: { $count }।
quiz-not-ready-here = अभी कोई सवाल पूरा नहीं है।
fewer-than-asked = आपने { $count } माँगे, पर सिर्फ़ { $available } हैं। वे सभी खेले जाएँगे।

## The editor

kind-single = एक सही विकल्प
kind-multi = कई सही विकल्प
kind-text = लिखकर जवाब
kind-number = संख्या
kind-order = क्रम में लगाएँ
kind-match = जोड़ी मिलाएँ
kind-poll = पोल
kind-open = खुला सवाल
help-single = विकल्प लिखें, और सही वाला चुनें।
help-multi = विकल्प लिखें, और हर सही विकल्प टिक करें।
help-text = हर सही स्पेलिंग लिखें।
help-number = सही संख्या लिखें, और यह भी कि कितना अंतर चलेगा, जैसे 0.1 या 5%।
help-order = आइटम सही क्रम में लिखें। विद्यार्थियों को ये शफ़ल होकर मिलेंगे।
help-match = हर आइटम और उसकी जोड़ी लिखें। बिना आइटम की जोड़ी गलत विकल्प बनेगी।
help-poll = विकल्प लिखें। इसमें न सही जवाब है, न अंक।
help-open = विद्यार्थी जो चाहें लिखें। इसके अंक नहीं हैं।
flaw-skipped = इंपोर्ट में छोड़ा गया। { $why } सुधारने के बाद यह गेम में आएगा।
flaw-no-prompt = पूरा करने के लिए सवाल लिखें।
flaw-few-choices = पूरा करने के लिए कम से कम दो लाइनें भरें।
flaw-no-right-choice = पूरा करने के लिए सही विकल्प चुनें।
flaw-no-answer = पूरा करने के लिए सही जवाब लिखें।
flaw-not-a-number = कोई जवाब या उसका मान्य अंतर संख्या नहीं है।
flaw-few-pairs = पूरा करने के लिए कम से कम दो जोड़ियाँ लिखें, और हर आइटम की जोड़ी दें।
unfinished = अधूरा
only-unfinished = सिर्फ़ अधूरे ({ $count })
find-question = सवाल खोजें
add-question = सवाल जोड़ें
duplicate-question = सवाल की कॉपी बनाएँ
delete-question = सवाल मिटाएँ
move-up = ऊपर करें: { $what }
move-down = नीचे करें: { $what }
question-place = क्विज़ में जगह
question-kind = सवाल का प्रकार
question-points = पॉइंट
question-seconds = सेकंड
usual = सामान्य
explanation = व्याख्या
unit = इकाई
tolerance = मान्य अंतर
match-case = कैपिटल-स्मॉल में फ़र्क करें
wildcard = * यानी कुछ भी
anonymous = जवाब गुमनाम रहें
add-answer = लाइन जोड़ें
choice-lettered = विकल्प { $letter }
answer-numbered = सही जवाब { $number }
item-numbered = आइटम { $number }
match-numbered = जोड़ी { $number }
is-right = { $choice } सही है
add-picture = चित्र जोड़ें: { $field }
describe-picture = चित्र में क्या है
remove-picture = चित्र हटाएँ
students-view = विद्यार्थियों को क्या दिखेगा
redo = फिर से करें
saving = सेव हो रहा है…
all-saved = सेव हो गया
kept-in-browser = अभी सेव नहीं हुआ। तब तक आपका काम इस ब्राउज़र में रहेगा।
not-kept = अभी सेव नहीं हुआ। तब तक यह टैब खुला रखें।
conflict = यह क्विज़ कहीं और भी बदली गई है।
conflict-merged = वे बदलाव अब यहाँ हैं, और आपके भी बने हुए हैं।
conflict-copies = जो सवाल दोनों जगह बदला, उसके दोनों रूप रखे गए हैं। आपके वाले का नंबर: { $numbers }।
conflict-title = वहाँ इसका नाम “{ $title }” था।
editor-help = शॉर्टकट और गणित
key-next-line = अगली लाइन पर जाएँ
key-line-break = टेक्स्ट के अंदर नई लाइन शुरू करें
key-mark-right = इस विकल्प को सही मार्क करें
key-other-question = पिछले या अगले सवाल पर जाएँ
key-move-question = यह सवाल खिसकाएँ
markup-maths = गणित
markup-code = कोड
markup-bold = बोल्ड शब्द
pictures-help = सवाल, विकल्प या व्याख्या पर चित्र खींचकर छोड़ें या पेस्ट करें।

## Classes

your-classes = आपकी क्लासें
why-classes = क्लास बनाने पर विद्यार्थी अपने नाम से जॉइन करते हैं, और हर गेम उसके अंक रजिस्टर में जाता है।
add-a-class = क्लास जोड़ें
class-name = क्लास का नाम
type-names = विद्यार्थी: हर लाइन में एक नाम लिखें या पेस्ट करें
make-class = क्लास बनाएँ
import-class-list = लिस्ट इंपोर्ट करें…
class-list-help = स्प्रेडशीट, या आपके स्कूल के सिस्टम का एक्सपोर्ट।
tab-students = विद्यार्थी
column-id = आईडी
column-team = टीम
names-were-read = { students } की लिस्ट मिली। नाम जाँचें, और जो गलत हों उन्हें सुधारें।
list-added = जोड़े गए: { $names }।
list-left = अब लिस्ट में नहीं, पर अंक सुरक्षित: { $names }।
list-same = न कोई जुड़ा, न कोई हटा।
add-students = विद्यार्थी जोड़ें, हर लाइन में एक
add-them = इन्हें जोड़ें
import-new-list = नई लिस्ट इंपोर्ट करें…
new-list-help = सबके अंक बने रहेंगे। जो नाम लिस्ट में नहीं हैं, वे छिप जाएँगे।
student-has-left = { $name } को छिपा दिया गया। उनके अंक सुरक्षित हैं।
who-left = अब क्लास में नहीं
who-left-help = ये अंक रजिस्टर में नहीं दिखते, पर इनके अंक सुरक्षित हैं।
bring-back = वापस लाएँ
erase-student = हमेशा के लिए मिटाएँ
ask-erase-student = { $name } का रिकॉर्ड मिटा दें? हर गेम से उनका नाम, जवाब और अंक मिट जाएँगे, और वापस नहीं आएँगे।
remove-class = क्लास हटाएँ
ask-remove-class = { $name } और उसका अंक रजिस्टर हमेशा के लिए हटा दें? उसके गेम आपके नतीजों में रहेंगे।
no-such-student = यह विद्यार्थी अब यहाँ नहीं है।

## The markbook

markbook = अंक रजिस्टर
no-marks-yet = अभी कोई अंक नहीं। इस क्लास के साथ क्विज़ खेलें, अंक यहाँ आ जाएँगे।
choose-a-quiz = क्विज़ चुनें
markbook-help = अंक प्रतिशत में हैं और खेले गए सभी सवालों पर गिने जाते हैं, इसलिए खाली जवाब पर कुछ नहीं मिलता। “गैरहाज़िर” यानी विद्यार्थी ने वह गेम नहीं खेला, और वह गेम उनके औसत में नहीं गिना जाता।
points-are-for-score = अंकों में हर सवाल बराबर गिना जाता है। पॉइंट सिर्फ़ स्कोरबोर्ड के लिए हैं।
was-absent = गैरहाज़िर
not-in-mean = औसत में नहीं
column-mean = औसत
column-work = काम
column-day = दिन
column-mark = अंक
class-mean = क्लास का औसत
their-mean = औसत: { $mean }
history-chart = हर काम के अंकों का बार चार्ट, पुराने से नए तक। आड़ी रेखा क्लास का औसत है।
earlier-work = पहले का काम
later-work = बाद का काम
gradebook-how = यह फ़ाइल { $gradebook } के ग्रेड में इंपोर्ट करें। हर काम 100 अंक का है।
gradebook-needs-ids = { $gradebook } विद्यार्थियों को आईडी से पहचानता है, और इनकी आईडी नहीं है: { $names }। “विद्यार्थी” में आईडी भरें, फिर दोबारा डाउनलोड करें।
what-is-hard = कठिनाई
hard-questions = सबसे कठिन सवाल
hard-questions-help = हर सवाल पर पिछली बार क्लास को मिले अंकों का प्रतिशत। रिवीज़न में { $count } सवाल तक आते हैं, पहले वे जो सबसे लंबे समय से नहीं पूछे गए।
no-hard-questions = कोई नहीं। सवाल यहाँ तब तक रहता है जब तक क्लास उसमें 80% न ले आए।
hard-categories = विषय
hard-categories-help = हर विषय में क्लास को मिले अंकों का प्रतिशत, सबसे कम वाला पहले।
make-review = रिवीज़न क्विज़ बनाएँ
review-title = { $name } का रिवीज़न, { $day }

## One game

game-name = गेम का नाम
no-class = कोई नहीं
counts-in-mean = औसत में गिनें
column-absent = गैरहाज़िर
column-student = क्लास में
choose-student = यह किसने खेला?
not-of-class = क्लास से कोई नहीं
players-unmatched = क्लास में न मिले खिलाड़ी: { $count }। बताएँ कि ये कौन हैं, ताकि इनके अंक रजिस्टर में चढ़ सकें।
never-came = इस गेम में नहीं: { $names }।
missed-means = छूटे: वे सवाल जिनका जवाब कनेक्शन टूटने या आपके राउंड जल्दी बंद करने से रह गया।
absent-means = गैरहाज़िर: वे सवाल जो उनके जॉइन करने से पहले हो चुके थे। छूटे सवालों की तरह इनके भी अंक नहीं मिलते।
discrimination = विभेदन { $value }
discrimination-means = विभेदन −1 से 1 तक होता है। 0.2 से ऊपर यानी बाकी सवालों में अच्छा करने वालों ने इसे भी सही किया। 0 से नीचे हो तो इसका जवाब जाँचें।
key-may-be-wrong = सबसे अच्छा करने वालों ने दूसरा जवाब चुना। क्या तय जवाब सही है?
game-corrected = इस गेम में सवाल { $number } सुधर गया, और अंक अपडेट हो गए।

## Backups

save-backup = सब कुछ सेव करें
save-backup-help = आपकी सारी क्विज़, चित्र, क्लासें और गेम एक फ़ाइल में। इसमें विद्यार्थियों के नाम और अंक हैं, इसलिए इसे निजी जगह रखें।
download-backup = बैकअप डाउनलोड करें
restore-backup = बैकअप रीस्टोर करें
restore-backup-help = यह दूसरे कंप्यूटर या स्कूल के सर्वर का भी हो सकता है। इसका डेटा आपके डेटा में जुड़ जाएगा, कुछ बदलेगा नहीं।
restoring = रीस्टोर हो रहा है…
restored = रीस्टोर हो गया। नई क्विज़: { $quizzes }। नई क्लासें: { $classes }। नए गेम: { $games }।

## Setting work

set-work = असाइन करें
set-it = असाइन करें
see-grid = ग्रिड देखें
ask-close-work = रूम { $code } बंद करें? हर प्रयास जैसा है वैसा जमा हो जाएगा, और विद्यार्थी अपने अंक नहीं देख पाएँगे।
homework = होमवर्क
homework-detail = एक हफ़्ते का समय, दो प्रयास
a-test = टेस्ट
a-test-detail = तय समय, शफ़ल किए सवाल; आपके टेस्ट खत्म करने पर ही अंक दिखेंगे
practice-detail = जितने चाहें प्रयास, औसत में नहीं
who-does-it = कौन करेगा?
class-uses-codes = सब अपने-अपने कोड से साइन इन करेंगे, और उनके अंक रजिस्टर में चढ़ जाएँगे।
see-codes = कोड देखें
setting-opens = कब खुले
setting-due = डेडलाइन
setting-minutes = मिनट
setting-attempts = प्रयास
any-number = जितने चाहें
setting-feedback = अंक और जवाब
feedback-each = हर सवाल के बाद
feedback-end = जमा करने पर
feedback-due = बंद होने के बाद
blank-times = खुलने का समय न दें तो यह अभी खुलेगा। डेडलाइन न दें तो आपके खत्म करने तक खुला रहेगा।
shuffle-for-each = हर विद्यार्थी के लिए सवाल और विकल्प शफ़ल करें
set-make-up = { $title } का री-टेस्ट असाइन करें
ask-make-up = { $names } को { $title } का री-टेस्ट असाइन करें? यह आपके खत्म करने तक खुला रहेगा।
make-up-help = जिनका वह गेम छूटा, उन सबका री-टेस्ट लेने के लिए क्लिक करें।
own-practice = हर विद्यार्थी का अपना अभ्यास
own-practice-help = हर विद्यार्थी को अपने गलत हुए सवालों में से { $count } तक मिलेंगे। सही हुआ सवाल दो दिन बाद, और फिर एक हफ़्ते बाद लौटेगा।
set-own-practice = अभ्यास दें
practice-title = अभ्यास, { $day }

## Students' codes

tab-codes = कोड
codes-help = विद्यार्थी के कोड से सिर्फ़ उनका अपना होमवर्क और टेस्ट खुलता है, किसी और का नहीं।
print-slips = पर्चियाँ प्रिंट करें
slip-help = { $name } के लिए आपका quizcast कोड। इसे किसी को न बताएँ।
codes-in-live-games = लाइव गेम में भी कोड माँगें
reset-code = नया कोड
ask-reset-code = { $name } को नया कोड दें? पुराना कोड नहीं चलेगा, पर उनका काम बना रहेगा।

### What every screen of a game may say, in a terminal or a browser.
### "The host" is the teacher who runs the room. A "strike" is a mark against a player, as in baseball.

## The language itself. Messages that start with "locale-" are settings.

language-name = हिन्दी
locale-direction = ltr
locale-formats = hi
language = भाषा

## Counts and places. Other messages include these, and so take their arguments.

points = { $points } पॉइंट
points-short = { $points } पॉइंट
questions = { $questions } सवाल
strikes = { $strikes } स्ट्राइक
stars = { $stars } स्टार
seconds = { $seconds } सेकंड
seconds-left = { seconds } बाकी
seconds-short = { $seconds } से.
percent = { $percent }%
ordinal = { $rank ->
    [1] पहला
    [2] दूसरा
    [3] तीसरा
    [4] चौथा
    [6] छठा
   *[other] { $rank }वाँ
}
place = { $players } में से { ordinal } स्थान
more-names = { $count } अन्य

## Names that a room makes up. Keep what is in square brackets, and translate what follows it.

team-name = { $team ->
    [Otters] ऊदबिलाव
    [Falcons] बाज़
    [Pandas] पांडा
    [Geckos] गेको
    [Lynxes] लिंक्स
    [Herons] बगुले
    [Badgers] बैजर
    [Koalas] कोआला
    [Ravens] रेवन
    [Turtles] कछुए
    [Yaks] याक
    [Squids] स्क्विड
   *[other] { $team }
}
team-numbered = टीम { $number }
player-numbered = खिलाड़ी { $number }

## Getting in

your-name = आपका नाम
room-code = रूम कोड
code-is-six-digits = रूम कोड 6 डिजिट का होता है, जैसे 482913।
connecting = जुड़ रहा है…
connection-lost = कनेक्शन टूटा। फिर जुड़ रहा है…
room-closed = होस्ट ने रूम बंद कर दिया।
no-such-room = इस कोड का रूम नहीं है। टीचर की स्क्रीन से मिलाएँ।
wrong-protocol = सर्वर का प्रोटोकॉल { $ours } है, { $theirs } नहीं। टीचर वाला quizcast चलाएँ।
room-locked = रूम लॉक है। टीचर से खुलवाएँ।
room-full = रूम में सीट नहीं बची।
name-blank = नाम खाली है। अपना नाम लिखें।
name-too-long = नाम बहुत लंबा है। 24 अक्षर तक रखें।
name-many-marks = एक अक्षर पर बहुत ज़्यादा मात्राएँ हैं।
name-has-digits = नाम में डिजिट नहीं, सिर्फ़ अक्षर लिखें।
name-has-emoji = नाम में इमोजी नहीं, सिर्फ़ अक्षर लिखें।
name-starts-badly = नाम अक्षर से शुरू करें।
name-lone-accent = मात्रा किसी अक्षर पर ही लगाएँ।
name-has-symbols = नाम में सिर्फ़ अक्षर, स्पेस, हाइफ़न, अपॉस्ट्रॉफ़ी या डॉट लिखें।
name-has-hidden = नाम में छिपे या कंट्रोल अक्षर हैं। बिना पेस्ट किए फिर लिखें।
name-not-saved = नाम सेव नहीं हुआ। फिर कोशिश करें या स्पेलिंग बदलें।
ask-for-seat-code = यह आप हैं तो टीचर से सीट कोड लेकर यहाँ लिखें।
name-taken = { $name } नाम पहले से है। सरनेम का पहला अक्षर जोड़ें। { ask-for-seat-code }
student-taken = इस नाम से किसी ने जॉइन कर लिया है। { ask-for-seat-code }
roster-shared-name = क्लास लिस्ट में यह नाम एक से ज़्यादा बार है। अपनी आईडी लिखें।
roster-no-such-name = यह नाम क्लास लिस्ट में नहीं है। लिस्ट वाला नाम लिखें।
roster-no-such-student = यह क्लास लिस्ट में नहीं है। लिस्ट वाला नाम या अपनी आईडी लिखें।
waiting-to-be-let-in = टीचर की मंज़ूरी का इंतज़ार…
too-many-asking = अभी बहुत भीड़ है। थोड़ी देर में कोशिश करें।
not-let-in = टीचर की मंज़ूरी नहीं मिली। क्लास लिस्ट वाला नाम लिखें।
no-such-token = इस टोकन की सीट नहीं है। फिर जॉइन करें।
seat-moved = टीचर ने आपकी सीट दूसरे डिवाइस पर भेज दी।
seat-opened-elsewhere = आपकी सीट अब दूसरी विंडो में खुली है।
seat-taken-over = आपकी सीट अब दूसरी विंडो या डिवाइस में खुली है।
removed = टीचर ने आपको रूम से हटा दिया।
cannot-save = गेम अभी सेव नहीं हो रहा। सेव होते ही चलेगा।
paused-until-saved = सेव होने तक गेम रुका है।

## The lobby and the rules

you-are-in = स्वागत है, { $name }!
your-team = आपकी टीम: { $team }
players-here = { $players ->
    [1] अभी सिर्फ़ आप हैं
   *[other] यहाँ { $players } खिलाड़ी हैं
}
waiting-to-start = होस्ट के शुरू करने का इंतज़ार…
rules = नियम
how-to-play = कैसे खेलें
rule-points = सही जवाब पर उस सवाल के पॉइंट मिलेंगे।
rule-speed = सही जवाब जितनी जल्दी, पॉइंट उतने ज़्यादा।
rule-strike-limit = { $limit ->
    [0] इस गेम में कोई आउट नहीं होता।
    [1] एक स्ट्राइक और आप आउट।
   *[other] लगातार { $limit } स्ट्राइक और आप आउट।
}
rule-first-answer = पहला जवाब ही मान्य है, जब तक सवाल में बदलने की छूट न हो।
rule-strike = जवाब गलत हो या न दें, तो स्ट्राइक। सही जवाब से सारी स्ट्राइक माफ़।
rule-out = आउट होने पर स्कोर रुकेगा, पर खेलते रहें: जवाब प्रतिशत में जुड़ेंगे।
rule-connection = कनेक्शन टूटे तो भी सीट आपकी रहेगी, और वापसी अपने आप होगी।

## A question. $choice is a letter from A to F, and $letters is such as "A, B or C".

question-progress = सवाल { $number }/{ $of }
level-easy = आसान
level-medium = मध्यम
level-hard = कठिन
worth-with-speed = { points } × तेज़ी
first-vote = पहला वोट
second-vote = दूसरा वोट
paused = रुका है
paused-with-seconds = रुका है · { $seconds } से.
no-timer = टाइमर नहीं
time-is-up = समय खत्म
voting-over-label = वोटिंग खत्म
voting-over = वोटिंग खत्म।
voting-over-waiting = वोटिंग खत्म। होस्ट का इंतज़ार…
host-paused = होस्ट ने गेम रोका है।
talk = चर्चा करें, फिर दोबारा वोट दें।
talk-first = पहले चर्चा करें। फिर वोटिंग खुलेगी।
last-answers = आखिरी जवाबों का इंतज़ार…
answer-prompt = आपका जवाब: { $letters }?
answer-prompt-changeable = { answer-prompt } बदल सकते हैं।
press-letters = { $letters } दबाएँ
digit-doubted = { $digit } यानी { $choice }। इसे फिर दबाएँ, या अक्षर दबाएँ।
first-answer-stands = पहला जवाब ही मान्य है: { $choice }
paused-answer-later = गेम रुका है। चलने पर जवाब दें।
answer-sending = { $choice } जा रहा है…
answer-held-up = गेम रुका है। { $choice } अभी नहीं गया: गेम चला तो जाएगा।
answer-locked-in = { $choice } लॉक हुआ। देखें क्या होता है!
answer-in-changeable = { $choice } पहुँच गया। चाहें तो बदलें।
answer-in-overtime = { $choice } पहुँच गया। { last-answers }
answer-in-held = आपका जवाब: { $choice }। होस्ट का इंतज़ार…
answer-too-late = { $choice } देर से पहुँचा।
last-strike = एक और स्ट्राइक, तो आप आउट
out-keep-practising = आप आउट हैं, पर अभ्यास जारी रखें!
round-not-begun = वह राउंड शुरू नहीं हुआ।
round-over = देर हो गई: राउंड खत्म।
round-paused = गेम रुका है। चलने पर जवाब दें।
already-answered = आपका पहला जवाब { $choice } ही मान्य है।
pick-a-letter = A से { $last } तक कोई अक्षर चुनें।

## How a round went. A "void" question counts for nobody.

verdict-correct = सही!
verdict-wrong = गलत
verdict-missed = यह सवाल छूट गया। स्ट्राइक नहीं।
verdict-void = यह सवाल रद्द है
verdict-over = राउंड खत्म
verdict-joined = आप अगले सवाल से गेम में हैं
answer-lost = आपका जवाब { $choice } होस्ट तक समय पर नहीं पहुँचा।
change-lost = नया जवाब { $choice } समय पर नहीं पहुँचा: { $kept } ही मान्य है।
your-first-vote = आपका पहला वोट { $choice } था।
strike-count = स्ट्राइक { $strikes }/{ $limit }
strikes-cleared = स्ट्राइक माफ़
just-out = आप आउट! अभ्यास जारी रखें: जवाब प्रतिशत में जुड़ेंगे।
out-and-practising = आउट, अभ्यास जारी
team-place = { $team }: { ordinal } स्थान
question-void = रद्द: किसी के लिए नहीं गिना जाएगा।
question-rekeyed = होस्ट ने जवाब बदलकर { $letters } किया।
scoreboard = स्कोरबोर्ड
teams = टीमें
waiting-for-host = होस्ट का इंतज़ार…
next-question-in = अगला सवाल { $seconds } सेकंड में
final-results-in = नतीजे { $seconds } सेकंड में
wait-for-next = राउंड खत्म। अगले सवाल का इंतज़ार करें।

## What the host has done to a player

notice-renamed = होस्ट ने आपका नाम { $name } कर दिया।
notice-points-given = सुधार से { points } बढ़े: स्कोर { $score }।
notice-points-taken = सुधार से { points } घटे: स्कोर { $score }।
notice-back-in = गेम में आपकी वापसी!
notice-no-strikes = आपकी स्ट्राइक माफ़।
notice-fewer-strikes = अब सिर्फ़ { strikes }।
notice-more-strikes = सुधार के बाद अब { strikes }।
notice-team = अब आपकी टीम { $team } है।
notice-skipped = होस्ट ने सवाल { $number } छोड़ दिया।

## The end

game-over = गेम खत्म
game-ended = यह गेम खत्म हो चुका है
you-won = आपकी जीत! { place }
you-finished = आपको { place } मिला
right-of-attended = { $attended } में से { $correct } सही
percent-of-all = कुल { $questions } सवालों में { percent }
final-scores = फ़ाइनल स्कोर
your-answers = आपके जवाब
no-answer = जवाब नहीं
missed = छूटा
stay-for-next = अगली क्विज़ के लिए यहीं रहें।
comment-90 = कमाल कर दिया!
comment-80 = बहुत अच्छे!
comment-70 = बढ़िया। आपको ज़्यादातर आता है।
comment-70-cheeky = चलो, कोशिश तो की।
comment-60 = बस थोड़ा अभ्यास और।
comment-60-cheeky = फ़ोन थोड़ा कम, किताब थोड़ी ज़्यादा।
comment-low = जो आज नहीं आया, वह कल आ जाएगा।

## A kind word after each answer. Don't translate these word for word: say something as warm, and keep them all different.

phrase-right-1 = बिल्कुल सही।
phrase-right-2 = यह तो आपको आता था।
phrase-right-3 = शाबाश।
phrase-right-4 = सीधा निशाने पर।
phrase-right-5 = ये हुई न बात।
phrase-right-6 = तेज़ दिमाग।
phrase-right-7 = आपको चकमा देना मुश्किल है।
phrase-right-8 = एक और झोली में।
phrase-right-9 = इस पर लड्डू बनता है।
phrase-right-10 = सोलह आने सही।
phrase-right-11 = बाएँ हाथ का खेल।
phrase-right-12 = खूब पकड़ा।
phrase-right-13 = तालियाँ हो जाएँ।
phrase-right-14 = मेहनत रंग लाई।
phrase-right-15 = वाह, क्या बात है।
phrase-right-16 = चुटकी में हल।
phrase-right-17 = यह लगा छक्का।
phrase-wrong-1 = इस बार नहीं।
phrase-wrong-2 = अब पता चल गया।
phrase-wrong-3 = सवाल टेढ़ा था।
phrase-wrong-4 = गलती से ही सीखते हैं।
phrase-wrong-5 = कोई बात नहीं।
phrase-wrong-6 = कोशिश अच्छी थी।
phrase-wrong-7 = अगली बार पक्का।
phrase-wrong-8 = इसे कॉपी में लिख लें।
phrase-wrong-9 = सही लग रहा था, है न?
phrase-wrong-10 = उस्ताद भी चूकते हैं।
phrase-wrong-11 = क्विज़ ही तो है।
phrase-wrong-12 = हौसला रखें।
phrase-wrong-13 = कुछ नया सीखा।
phrase-wrong-14 = इसे गाँठ बाँध लें।
phrase-wrong-15 = अंदाज़ा लगाने में हर्ज नहीं।
phrase-wrong-16 = सबके साथ होता है।
phrase-wrong-17 = चलिए, आगे बढ़ें।

## Kinds of question

how-multi = सभी सही विकल्प टिक करें
how-text = अपना जवाब लिखें
how-number = संख्या लिखें
how-order = क्रम में लगाएँ
how-match = जोड़ी मिलाएँ
how-poll = एक चुनें। कोई सही-गलत नहीं।
how-open = अपनी राय लिखें। कोई सही-गलत नहीं।
key-changed = होस्ट ने सही जवाब बदला।
type-student-code = टीचर से मिला कोड लिखें।
